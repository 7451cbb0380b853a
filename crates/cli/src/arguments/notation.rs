//! The values of `--notation`.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use slidebench_instances::Notation;

pub fn parser() -> impl TypedValueParser<Value = Notation> {
    let names = PossibleValuesParser::new([
        PossibleValue::new("blank").help("The blank's moves, such as drr"),
        PossibleValue::new("tile").help("The tiles' motion, with runs counted, such as UL2"),
    ]);
    names.map(|name| if name == "tile" { Notation::Tile } else { Notation::Blank })
}
