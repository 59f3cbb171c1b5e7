//! Cutting text into words, in any script.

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
