//! The stored form, a module a topic.

mod drafts;
mod rows;
mod shell;
mod spreadsheet_text;
