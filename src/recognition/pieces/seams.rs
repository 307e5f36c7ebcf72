//! How much each line between pixels looks like a straight seam.

use crate::recognition::Image;

/// A step in colour of this much, of 255, is half convincing.
const FAINT: f32 = 6.0;
/// A line is worth trying along the stretch where its evidence is above this.
const PROMISING: f32 = 0.2;
/// An image's own edge may be the board's.
const IMAGE_EDGE: f32 = 0.45;

/// The lines that run one way. Line `n` lies between pixels `n - 1` and `n`.
pub struct Seams {
    /// For each line, the evidence summed up to each point along it.
    sums: Vec<Vec<f32>>,
}

impl Seams {
    /// The lines that run down, and those that run across.
    pub fn of(image: &Image) -> [Self; 2] {
        let column = |x: usize| (0..image.height).map(|y| image.row(y)[x]).collect();
        let columns: Vec<Vec<[u8; 3]>> = (0..image.width).map(column).collect();
        let rows: Vec<&[[u8; 3]]> = (0..image.height).map(|y| image.row(y)).collect();
        [
            Self::between(&columns.iter().map(Vec::as_slice).collect::<Vec<_>>()),
            Self::between(&rows),
        ]
    }

    /// A seam is a step across the line that is larger than those along it and those beside it.
    fn between(rows: &[&[[u8; 3]]]) -> Self {
        let steps = |one: &[[u8; 3]], other: &[[u8; 3]]| -> Vec<f32> {
            let step = |(a, b): (&[u8; 3], &[u8; 3])| {
                f32::from(a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2])))
            };
            one.iter().zip(other).map(step).collect()
        };
        let (count, length) = (rows.len(), rows[0].len());
        let across: Vec<_> =
            (0..count).map(|it| steps(rows[it.saturating_sub(1)], rows[it])).collect();
        let along: Vec<_> = rows.iter().map(|row| steps(row, &row[1..])).collect();
        let line = |line: usize| {
            let near = |by: isize| &across[line.saturating_add_signed(by).min(count - 1)];
            let [before, just_before, here, just_after, after] = [-4, -3, 0, 3, 4].map(near);
            let evidence = |at: usize| {
                if line == 0 || line == count || at + 1 == length {
                    return IMAGE_EDGE;
                }
                let beside = (before[at] + just_before[at]).min(just_after[at] + after[at]) / 2.0;
                let usual = beside.max(along[line - 1][at].min(along[line][at]));
                ((here[at] - usual) / (here[at] + usual + FAINT)).max(-0.3)
            };
            let running = (0..length).scan(0.0, |sum, at| {
                *sum += evidence(at);
                Some(*sum)
            });
            [0.0].into_iter().chain(running).collect()
        };
        Self { sums: (0..=count).map(line).collect() }
    }

    /// The mean evidence along a stretch of the best line within a pixel of this one.
    pub fn along(&self, line: f32, [start, end]: [f32; 2]) -> f32 {
        let [line, start, end] = [line, start, end].map(|it| (it + 0.5) as usize);
        let mean = |line: usize| self.sums.get(line).map_or(0.0, |it| it[end] - it[start]);
        let beside = mean(line.saturating_sub(1)).max(mean(line + 1));
        mean(line).max(0.9 * beside) / (end - start).max(1) as f32
    }

    /// For each line, the evidence of its best stretch.
    pub fn strengths(&self) -> Vec<f32> {
        let best_stretch = |sums: &Vec<f32>| {
            let surplus = sums.iter().enumerate().map(|(at, sum)| sum - PROMISING * at as f32);
            surplus.fold((0.0_f32, 0.0_f32), |(best, low), it| (best.max(it - low), low.min(it))).0
        };
        self.sums.iter().map(best_stretch).collect()
    }
}
