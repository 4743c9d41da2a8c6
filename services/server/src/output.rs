//! Printing to standard output.

/// Prints a line. Unlike `println!`, it does not panic when the reader has gone.
pub(crate) fn print_line(line: impl std::fmt::Display) {
    use std::io::Write;
    writeln!(std::io::stdout(), "{line}").ok();
}
