//! JSON records: an array of them, or one after another. Arrays of bare boards are plain text.

use super::Collector;
use super::fields::Fields;
use super::words::offset_in;
use crate::Fault;
use crate::error::{Located, excerpt};
use crate::limits::MAX_KEYS;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use std::{borrow::Cow, fmt};

pub(super) fn has_records(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix('[').unwrap_or(text);
    inside.trim_start().strip_prefix('{').is_some_and(|record| record.trim_start().starts_with('"'))
}

pub(super) fn read(text: &str, collector: &mut Collector) -> Result<(), Located> {
    let mut json = serde_json::Deserializer::from_str(text);
    let mut records = Records { collector, count: 0, has_begun: false, refusal: None };
    let error = loop {
        records.has_begun = false;
        if let Err(error) = records.deserialize(&mut json) {
            break error;
        }
    };
    let (fault, first_key) = match records.refusal {
        Some(refusal) => refusal,
        None if error.is_data() => (Fault::NotARecord, None),
        None if error.is_eof() && !records.has_begun && text.trim_end().ends_with(['}', ']']) => {
            return Ok(());
        }
        None => return Err(Fault::Json(error.to_string()).at(error.line())),
    };
    let line =
        first_key.map_or(error.line(), |key| text[..offset_in(text, key)].split('\n').count());
    // A whole file of records is often one line, so the line alone would not find a fault.
    Err(Fault::InRecord { number: records.count + 1, fault: fault.into() }.at(line))
}

/// Hands on each record as soon as it is parsed, so that the text is passed over only once.
struct Records<'a, 'text> {
    collector: &'a mut Collector,
    count: usize,
    /// Tells a value that was cut short from the end of the values.
    has_begun: bool,
    /// Why the last record stopped the parser, and its first key.
    refusal: Option<(Fault, Option<&'text str>)>,
}

impl<'text> DeserializeSeed<'text> for &mut Records<'_, 'text> {
    type Value = ();

    fn deserialize<D: Deserializer<'text>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

impl<'text> Visitor<'text> for &mut Records<'_, 'text> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a record")
    }

    fn visit_seq<A: SeqAccess<'text>>(self, mut array: A) -> Result<(), A::Error> {
        self.has_begun = true;
        while array.next_element_seed(&mut *self)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'text>>(self, mut record: A) -> Result<(), A::Error> {
        self.has_begun = true;
        let (mut members, mut first_key) = (Vec::new(), None);
        while members.len() <= MAX_KEYS
            && let Some((key, value)) = record.next_entry::<&RawValue, &RawValue>()?
        {
            first_key.get_or_insert(key.get());
            members.push((as_cell(key), as_cell(value)));
        }
        if let Err(fault) = read_record(&members, self.collector) {
            self.refusal = Some((fault, first_key));
            return Err(de::Error::custom("a bad record"));
        }
        self.count += 1;
        Ok(())
    }
}

fn read_record(
    members: &[(Cow<'_, str>, Cow<'_, str>)],
    collector: &mut Collector,
) -> Result<(), Fault> {
    if members.len() > MAX_KEYS {
        return Err(Fault::TooManyKeys);
    }
    let (names, cells): (Vec<_>, Vec<_>) =
        members.iter().map(|(name, cell)| (&**name, &**cell)).unzip();
    let wanted = collector.options.column.as_deref();
    let missing = || wanted.map_or(Fault::NoKey, |key| Fault::NoColumn(excerpt(key)));
    let fields = Fields::by_name(&names, &cells, wanted)?.ok_or_else(missing)?;
    fields.read(&names, |index| cells[index], collector)
}

/// The text that a table would hold for `value`. An array stays as it is written.
fn as_cell(value: &RawValue) -> Cow<'_, str> {
    match value.get() {
        "null" => "".into(),
        text if !text.starts_with('"') => text.into(),
        text if !text.contains('\\') => text[1..text.len() - 1].into(),
        text => serde_json::from_str(text).map_or(text.into(), Cow::Owned),
    }
}
