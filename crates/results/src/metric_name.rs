//! Stores a metric by its name, for `#[serde(with = "metric_name")]`.

use serde::{Deserialize, Deserializer, Serializer, de};
use slidebench_core::Metric;

pub fn serialize<Output: Serializer>(
    metric: &Metric,
    output: Output,
) -> Result<Output::Ok, Output::Error> {
    output.serialize_str(metric.name())
}

pub fn deserialize<'de, Input: Deserializer<'de>>(input: Input) -> Result<Metric, Input::Error> {
    String::deserialize(input)?.parse().map_err(de::Error::custom)
}
