//! Why a command of the command line did not succeed, and the exit code that says so.

use std::process::ExitCode;

use dreadtable_proto::{Code, Refusal};

pub(crate) type Result<T, E = Failure> = std::result::Result<T, E>;

#[derive(Debug)]
pub(crate) enum Failure {
    /// The user can mend it by typing something else.
    BadInput(String),
    Failed(String),
}

impl Failure {
    pub(crate) fn report(self) -> ExitCode {
        let (code, message) = match self {
            Self::BadInput(message) => (2, message),
            Self::Failed(message) => (1, message),
        };
        eprintln!("error: {message}");
        ExitCode::from(code)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        match refusal.code {
            Code::Unavailable | Code::Internal => Self::Failed(refusal.to_string()),
            _ => Self::BadInput(refusal.to_string()),
        }
    }
}
