//! Cutting text into words, in any script.

use std::collections::HashSet;
use std::sync::LazyLock;

const FILLER: &str = "a about am an and any are as at be been but by can could d did do does for from had has have hello \
    help hey hi how i if in into is it its just kindly like ll m me my need of on or our please re s so some t than that \
    the their them then there these they this those to us ve want was we were what when where which who will with would \
    you your";

/// Whether a word belongs to the asking, and not to what is asked for.
pub fn is_filler(word: &str) -> bool {
    static WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| FILLER.split_whitespace().collect());
    WORDS.contains(word)
}

/// Chinese, Japanese and Thai put no spaces between words, so each character stands for itself.
fn stands_alone(character: char) -> bool {
    matches!(character, '\u{0e00}'..='\u{0e7f}' | '\u{3040}'..='\u{9fff}' | '\u{20000}'..='\u{323af}')
}

/// Lower-case runs of letters and digits, with `camelCase` and `HTTPServer` taken apart.
pub fn split(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    for run in text.split(|character: char| !character.is_alphanumeric()).filter(|run| !run.is_empty()) {
        let (mut word, mut previous) = (String::new(), ' ');
        let mut characters = run.chars().peekable();
        while let Some(character) = characters.next() {
            // The `s` of `URLs` does not begin a word.
            let before_word = characters.peek().is_some_and(|next| next.is_lowercase() && *next != 's');
            let hump = character.is_uppercase()
                && (previous.is_lowercase() || previous.is_uppercase() && before_word);
            if !word.is_empty() && (hump || stands_alone(character) || stands_alone(previous)) {
                words.push(std::mem::take(&mut word));
            }
            word.extend(character.to_lowercase());
            previous = character;
        }
        words.push(word);
    }
    words
}
