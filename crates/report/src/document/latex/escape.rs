//! Plain text as LaTeX.

use crate::words::printable;

/// From α to ω. The one that has no command is a Latin o in mathematics.
#[rustfmt::skip]
const GREEK: [&str; 25] = [
    r"\alpha", r"\beta", r"\gamma", r"\delta", r"\varepsilon", r"\zeta", r"\eta", r"\theta",
    r"\iota", r"\kappa", r"\lambda", r"\mu", r"\nu", r"\xi", "o", r"\pi", r"\rho", r"\varsigma",
    r"\sigma", r"\tau", r"\upsilon", r"\varphi", r"\chi", r"\psi", r"\omega",
];

pub fn escape(text: &str) -> String {
    /// A path or a hash has no spaces, so it may break after this many characters.
    const LONGEST_WORD: usize = 24;
    let mut escaped = String::new();
    let (mut previous, mut word_length) = (' ', 0);
    for letter in printable(text).chars() {
        word_length = if letter == ' ' { 0 } else { word_length + 1 };
        if word_length > LONGEST_WORD {
            escaped += "\\allowbreak{}";
            word_length = LONGEST_WORD / 2;
        } else if letter == previous && matches!(letter, '-' | ',' | '–') {
            // Not a longer dash or a low quotation mark.
            escaped += "\\kern0pt";
        }
        escaped += &symbol(letter, previous);
        previous = letter;
    }
    // After a line end, these would be read as its options.
    if escaped.starts_with(['[', '*', '(', ' ']) { format!("{{}}{escaped}") } else { escaped }
}

/// Lines above one another. `place` is the line that is level with the text around them, `t` or `b`.
pub fn stack(lines: &[String], place: char, alignment: char) -> String {
    let lines: Vec<String> = lines.iter().map(|line| escape(line)).collect();
    // An indent tells the rest of a name from the next name.
    let line_end = if alignment == 'l' { r"\\\enspace " } else { r"\\" };
    match &lines[..] {
        [line] => line.clone(),
        _ => format!(
            r"\begin{{tabular}}[{place}]{{@{{}}{alignment}@{{}}}}{}\end{{tabular}}",
            lines.join(line_end)
        ),
    }
}

fn symbol(letter: char, previous: char) -> String {
    let name = match letter {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => return format!("\\{letter}"),
        '\'' if previous.is_alphabetic() => return letter.into(),
        '\\' => "backslash",
        '^' => "asciicircum",
        '~' => "asciitilde",
        '`' => "asciigrave",
        '\'' => "quotesingle",
        '"' => "quotedbl",
        '<' => "less",
        '>' => "greater",
        '|' => "bar",
        '†' => "dagger",
        '→' => "rightarrow",
        'α'..='ω' => return format!("${}$", GREEK[letter as usize - 'α' as usize]),
        ..='ÿ' | '–' | '…' => return letter.into(),
        _ => return format!("\\slidebenchletter{{{:04X}}}{{{letter}}}", u32::from(letter)),
    };
    format!("\\text{name}{{}}")
}
