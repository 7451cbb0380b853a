//! The toolkit's containers and parts, each against a plain counterpart.

mod containers;
mod parts;
