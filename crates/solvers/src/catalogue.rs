//! Things by name.

/// Solvers or heuristics by name, in any letter case, and by their other names.
pub struct Catalogue<Item> {
    items: Vec<Listed<Item>>,
}

struct Listed<Item> {
    name: String,
    aliases: &'static [&'static str],
    /// Whether a user may take its name. Names that are newer than the first release must give
    /// way, or they would break the programs that already use them.
    gives_way: bool,
    item: Item,
}

impl<Item> Catalogue<Item> {
    /// The built-in `items`, of which those named in `reserved` keep their names whatever users add.
    pub(crate) fn new(
        items: impl IntoIterator<Item = (String, Item)>,
        reserved: &[&str],
        aliases: &[(&str, &'static [&'static str])],
    ) -> Self {
        let list = |(name, item): (String, Item)| Listed {
            aliases: aliases.iter().find(|(known, _)| *known == name).map_or(&[], |found| found.1),
            gives_way: !reserved.contains(&name.as_str()),
            name,
            item,
        };
        Self { items: items.into_iter().map(list).collect() }
    }

    /// Adds a user's `item`.
    ///
    /// # Errors
    /// If the name is taken, or has anything but letters, digits, `-`, `_` and `.`.
    pub fn add(&mut self, name: &str, item: Item) -> Result<(), String> {
        let is_allowed = |letter: char| letter.is_alphanumeric() || "-_.".contains(letter);
        if name.is_empty() || !name.chars().all(is_allowed) {
            return Err("a name is made of letters, digits, '-', '_' and '.'".into());
        } else if self.named(name).is_some_and(|listed| !listed.gives_way) {
            return Err("the name is taken".into());
        }
        self.items.push(Listed { name: name.into(), aliases: &[], gives_way: false, item });
        Ok(())
    }

    /// The item that `name` means.
    ///
    /// # Errors
    /// If there is none. The message calls it a `noun`, and lists those that there are.
    pub fn get(&self, name: &str, noun: &str) -> Result<&Item, String> {
        let has_alias = |listed: &&Listed<Item>| {
            listed.aliases.iter().any(|alias| alias.eq_ignore_ascii_case(name))
        };
        let found = self.named(name).or_else(|| self.items.iter().find(has_alias));
        found.map(|listed| &listed.item).ok_or_else(|| {
            let known: Vec<_> = self.iter().map(|(name, _)| name).collect();
            format!("there is no {noun} {name:?}; choose from {}", known.join(", "))
        })
    }

    /// Each name and its item, less those that have given way.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Item)> {
        let is_current = |listed: &&Listed<Item>| {
            self.named(&listed.name).is_some_and(|current| std::ptr::eq(current, *listed))
        };
        self.items.iter().filter(is_current).map(|listed| (listed.name.as_str(), &listed.item))
    }

    fn named(&self, name: &str) -> Option<&Listed<Item>> {
        self.items.iter().rfind(|listed| listed.name.eq_ignore_ascii_case(name))
    }
}
