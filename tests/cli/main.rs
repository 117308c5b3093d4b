//! The commands, run as a user runs them.
#![cfg(test)]

mod paper;
mod puzzles;
mod report;
