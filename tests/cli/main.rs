//! The commands, run as a user runs them.
#![cfg(test)]

mod check;
mod coach;
mod explain;
mod import;
mod paper;
mod puzzles;
mod report;
mod terminal;
mod window;
