//! The parameters of an address, as a chat app may have left them.

use std::str::FromStr;

use super::LinkError;
use super::paste::{code_in_value, decode, first_word, parameter};
use crate::Date;
use crate::code::CodeFault;

/// Room for a message around a link with tracking parameters. Longer text is not read.
pub(super) const MAX_BYTES: usize = 8192;

pub(super) struct Query(String);

impl Query {
    /// Takes a query with or without its `?`, and drops any fragment.
    pub fn new(query: &str) -> Result<Query, LinkError> {
        if query.len() > MAX_BYTES {
            let start = &query[..query.floor_char_boundary(MAX_BYTES)];
            return Err(match parameter(start, "code") {
                Some(_) => LinkError::CodeTooLong,
                None if parameter(start, "set").is_some() => LinkError::Set(CodeFault::TooLong),
                None => LinkError::TooLong,
            });
        }
        let query = query.split_once('#').map_or(query, |(query, _)| query);
        // Some apps encode the `=` too. A query that has one is not decoded whole, because
        // another link inside one of its values would then pass for this one.
        Ok(Query(match query.contains('=') {
            true => query.to_owned(),
            false => decode(query),
        }))
    }

    /// A parameter's value, without any text that the link ran into.
    pub fn word(&self, name: &str) -> Option<String> {
        parameter(&self.0, name).map(|value| first_word(&decode(value)))
    }

    /// What `read` makes of the code in a parameter.
    pub fn code<T, E: Into<LinkError>>(
        &self,
        name: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Option<Result<T, LinkError>> {
        let value = decode(parameter(&self.0, name)?);
        Some(code_in_value(&value, name, read).map_err(Into::into))
    }

    /// What `read` makes of an optional parameter, or `error` if it makes nothing of it.
    pub fn optional<T>(
        &self,
        name: &str,
        read: impl Fn(&str) -> Option<T>,
        error: LinkError,
    ) -> Result<Option<T>, LinkError> {
        self.word(name)
            .map(|word| read(&word).ok_or(error))
            .transpose()
    }

    pub fn number<T: FromStr>(&self, name: &str, error: LinkError) -> Result<Option<T>, LinkError> {
        self.optional(name, |word| word.parse().ok(), error)
    }

    /// The date of a daily board.
    pub fn date(&self) -> Result<Option<Date>, LinkError> {
        self.optional("date", Date::parse, LinkError::Date)
    }
}
