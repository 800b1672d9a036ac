//! A line through values that are evenly spaced in time.

use askama::Template;

/// The room for the line, in the picture's units. The labels stand around it.
const WIDTH: usize = 330;
const HEIGHT: i32 = 120;
/// The scale begins and ends at a multiple of this.
const STEP: i32 = 50;

#[derive(Debug, Template)]
#[template(path = "web/graph.html")]
pub struct Graph {
    description: String,
    /// From the top left.
    points: Vec<(usize, i32)>,
    lowest: i32,
    highest: i32,
    /// Under its two ends.
    labels: [String; 2],
}

impl Graph {
    pub fn new(description: String, values: &[i32], labels: [String; 2]) -> Self {
        let lowest = values
            .iter()
            .min()
            .map_or(0, |value| value.div_euclid(STEP) * STEP);
        let highest = values
            .iter()
            .max()
            .map_or(0, |value| value.div_euclid(STEP) * STEP)
            + STEP;
        let steps = values.len().saturating_sub(1).max(1);
        let point = |(at, value): (usize, &i32)| {
            (
                at * WIDTH / steps,
                (highest - value) * HEIGHT / (highest - lowest),
            )
        };
        Self {
            description,
            points: values.iter().enumerate().map(point).collect(),
            lowest,
            highest,
            labels,
        }
    }
}
