//! Where a board's tiles are put right.

use crate::{
    link::{SolverLink, SolverView},
    model::solver::shared::{Arrangement, Departure, PuzzlePicture, SavedArrangement},
    puzzle_core::Board,
};

/// Numbers are typed over, and a picture's pieces are put in order again.
pub(super) fn for_editing(link: &SolverLink, board: &Board, picture: &PuzzlePicture) -> Departure {
    let link = SolverLink { is_human: false, ..link.without_remedy().without_origin() };
    match (picture.pieces(), link.puzzle()) {
        (Some(_), _)
            if link.pieces.is_some()
                || board.parking().is_some()
                || board.missing_number().is_some() =>
        {
            Departure::to(link.showing(SolverView::Swap))
        }
        (Some(pieces), Some(puzzle)) => {
            let arranged = Arrangement::resumed(pieces.board.clone(), puzzle.goal().clone());
            let (image, size) = (pieces.image.address.clone(), puzzle.size());
            let saved = SavedArrangement { image, size, pieces: Some(arranged) };
            Departure::to(link.for_next_board().showing(SolverView::Arrange))
                .storing(move |cx| cx.put(&saved))
        }
        _ => Departure::to(link.showing(SolverView::Enter)),
    }
}
