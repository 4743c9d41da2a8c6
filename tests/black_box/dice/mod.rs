//! Exact odds, and the audit of the dice that were rolled.

mod audit;
mod odds;
mod odds_at_a_table;
mod odds_of_answers;
