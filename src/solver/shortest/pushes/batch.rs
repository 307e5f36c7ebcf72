//! The children of a batch of line states, and the search's inner loops. As in tiles, those do not
//! branch on what they read, so that the reads overlap.

use super::{
    steps::{AllColours, LONGEST_LINE, PushSteps},
    table::{ENTRIES_A_WORD, PushPattern, Slack, code_in},
    view::VIEWS,
};

/// A power of two, so that `% WIDTH` proves an index to be in range for next to nothing.
const WIDTH: usize = 2048;

/// A line state. Its depth counts the pushes that led to it, and the next is along its line.
#[derive(Clone, Copy, Default)]
pub struct LineNode {
    pub colours: AllColours,
    pub slacks: [Slack; VIEWS],
    pub parent: u32,
    /// The push that led to it.
    pub step: u16,
}

pub struct LineBatch {
    children: [LineNode; WIDTH],
    /// The first `count` are the children that nothing has ruled out.
    alive: [u16; WIDTH],
    count: usize,
    /// For each of those, its entry in a table, and the word that holds the entry.
    entries: [u32; WIDTH],
    words: [u64; WIDTH],
}

impl LineBatch {
    pub fn new() -> Box<Self> {
        let children = [LineNode::default(); WIDTH];
        Box::new(Self {
            children,
            alive: [0; WIDTH],
            count: 0,
            entries: [0; WIDTH],
            words: [0; WIDTH],
        })
    }

    /// Lists the children of as many nodes from `next` on as there is room for. Returns the first
    /// node left, and the number of children.
    pub fn expand(&mut self, nodes: &[LineNode], next: usize, steps: &PushSteps) -> (usize, usize) {
        let (mut count, mut parent) = (0, next);
        while let Some(node) = nodes.get(parent).filter(|_| count + LONGEST_LINE <= WIDTH) {
            let last = steps.get(node.step);
            let board = last.board_after(nodes[node.parent as usize].colours);
            for step in last.onward() {
                let colours = steps.get(step).state_after(board);
                self.children[count % WIDTH] =
                    LineNode { colours, slacks: node.slacks, parent: parent as u32, step };
                count += 1;
            }
            parent += 1;
        }
        self.alive[..count].iter_mut().zip(0..).for_each(|(alive, index)| *alive = index);
        self.count = count;
        (parent, count)
    }

    /// Drops the children that one view puts beyond the limit.
    pub fn sift(&mut self, view: usize, steps: &PushSteps, pattern: &PushPattern, table: &[u64]) {
        let (view, entries) = (view % VIEWS, &mut self.entries[..self.count.min(WIDTH)]);
        for (&index, entry) in self.alive.iter().zip(&mut *entries) {
            let child = &self.children[usize::from(index) % WIDTH];
            let colours = child.colours.as_array_ref()[view];
            *entry = pattern.entry(steps.get(child.step).line(view), colours);
        }
        // The shorter this loop, the more of its reads are under way at once.
        for (word, &entry) in self.words.iter_mut().zip(&*entries) {
            *word = table[entry as usize / ENTRIES_A_WORD];
        }
        let mut kept = 0;
        for (at, (&entry, &word)) in entries.iter().zip(&self.words).enumerate() {
            let index = self.alive[at];
            let slack = &mut self.children[usize::from(index) % WIDTH].slacks[view];
            *slack = slack.after_push(code_in(word, entry));
            self.alive[kept % WIDTH] = index;
            kept += usize::from(slack.pushes() >= 0);
        }
        self.count = kept;
    }

    /// Puts first the children that look nearest the goal, where a solution is likeliest to be.
    pub fn put_best_first(&mut self) {
        // The key goes above the index, so that it is worked out once and plain numbers are sorted.
        let keys = &mut self.entries[..self.count];
        for (key, &index) in keys.iter_mut().zip(&self.alive) {
            let slacks = self.children[usize::from(index) % WIDTH].slacks;
            let slack: i16 = slacks.iter().map(|slack| slack.pushes()).sum();
            *key = (!slack as u32) << 16 | u32::from(index);
        }
        keys.sort_unstable();
        self.alive.iter_mut().zip(keys).for_each(|(alive, key)| *alive = *key as u16);
    }

    pub fn survivors(&self) -> impl Iterator<Item = LineNode> {
        self.alive[..self.count].iter().map(|&index| self.children[usize::from(index) % WIDTH])
    }
}
