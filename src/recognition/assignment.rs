//! Giving each cell a different tile at the least cost, and how near another way comes to that.

use pathfinding::{kuhn_munkres::kuhn_munkres_min, matrix::Matrix};

pub struct Assignment {
    /// For each row, the cost of each column.
    costs: Vec<Vec<f32>>,
    /// The column that each row gets.
    pub chosen: Vec<usize>,
}

impl Assignment {
    pub fn cheapest(costs: Vec<Vec<f32>>) -> Self {
        let whole = |(row, column): (usize, usize)| (costs[row][column] * 1000.0) as i64;
        let (_, chosen) = kuhn_munkres_min(&Matrix::from_fn(costs.len(), costs.len(), whole));
        Self { costs, chosen }
    }

    pub fn cost(&self, row: usize) -> f32 {
        self.costs[row][self.chosen[row]]
    }

    /// What it costs for two rows to take each other's columns.
    pub fn exchange(&self, one: usize, other: usize) -> f32 {
        self.taking(one, other) + self.taking(other, one)
    }

    /// For each row, how much dearer the best assignment is that gives it another column. That is
    /// the cheapest ring of rows in which each takes from the next, by Floyd and Warshall.
    pub fn margins(&self) -> Vec<f32> {
        let rows = 0..self.chosen.len();
        let step = |from, to| if from == to { f32::INFINITY } else { self.taking(from, to) };
        let mut paths: Vec<Vec<f32>> =
            rows.clone().map(|from| rows.clone().map(|to| step(from, to)).collect()).collect();
        for via in rows.clone() {
            // Rounding can make a ring of ties slightly negative, and going round it would not end.
            paths[via][via] = paths[via][via].max(0.0);
            let onward = paths[via].clone();
            for path in &mut paths {
                let so_far = path[via];
                path.iter_mut().zip(&onward).for_each(|(it, rest)| *it = it.min(so_far + rest));
            }
        }
        rows.map(|row| paths[row][row]).collect()
    }

    fn taking(&self, row: usize, from: usize) -> f32 {
        self.costs[row][self.chosen[from]] - self.cost(row)
    }
}
