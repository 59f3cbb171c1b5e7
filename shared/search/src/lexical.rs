//! BM25F: each field is weighted and normalized for its length, and the sum saturates once.

use std::collections::{BTreeMap, HashMap};

use rust_stemmers::{Algorithm, Stemmer};

use crate::Document;
use crate::words::{is_filler, split};

const K1: f32 = 1.5;
const B: f32 = 0.85;
/// Of the name, the description, the arguments and the example phrases.
const WEIGHTS: [f32; 4] = [2.0, 1.0, 0.5, 1.0];
/// A word that is only a likely slip for a known one counts for less.
const TYPO_WEIGHT: f32 = 0.6;
/// Words such as "please" are rare in descriptions, and would otherwise count as telling.
const FILLER_WEIGHT: f32 = 0.02;
const SHORTEST_TYPO: usize = 4;
const MOST_TYPOS: usize = 8;

pub struct Lexical {
    documents: usize,
    /// Each stem's documents, with the score that it adds to them.
    postings: HashMap<String, Vec<(u32, f32)>>,
    /// The words as written, with their stems, by first letter and length.
    spellings: HashMap<(char, usize), Vec<(String, String)>>,
    stemmer: Stemmer,
}

impl Lexical {
    pub fn new(documents: &[Document]) -> Self {
        let stemmer = Stemmer::create(Algorithm::English);
        let fields = |it: &Document| {
            [split(&it.title()), split(&it.description), split(&it.arguments), split(&it.phrases.join(" "))]
        };
        let fields: Vec<_> = documents.iter().map(fields).collect();
        let average = |field: usize| {
            let lengths = fields.iter().map(|document| document[field].len()).filter(|length| *length > 0);
            lengths.clone().sum::<usize>() as f32 / lengths.count().max(1) as f32
        };
        let averages = [0, 1, 2, 3].map(average);

        let (mut stems, mut postings) = (HashMap::new(), HashMap::<String, Vec<(u32, f32)>>::new());
        for (position, document) in fields.iter().enumerate() {
            for (field, words) in document.iter().enumerate() {
                let weight = WEIGHTS[field] / (1.0 - B + B * words.len() as f32 / averages[field]);
                for word in words {
                    let stem = stems.entry(word.as_str()).or_insert_with(|| stemmer.stem(word).into_owned());
                    let list = postings.entry(stem.clone()).or_default();
                    match list.last_mut() {
                        Some((last, frequency)) if *last == position as u32 => *frequency += weight,
                        _ => list.push((position as u32, weight)),
                    }
                }
            }
        }
        for list in postings.values_mut() {
            let rarity =
                (1.0 + (documents.len() as f32 - list.len() as f32 + 0.5) / (list.len() as f32 + 0.5)).ln();
            list.iter_mut().for_each(|(_, score)| *score = rarity * *score * (K1 + 1.0) / (*score + K1));
            list.shrink_to_fit();
        }
        let mut spellings: HashMap<_, Vec<_>> = HashMap::new();
        for (word, stem) in stems {
            spellings
                .entry((word.chars().next().unwrap_or_default(), word.len()))
                .or_default()
                .push((word.to_owned(), stem));
        }
        Self { documents: documents.len(), postings, spellings, stemmer }
    }

    pub fn scores(&self, words: &[String]) -> Vec<f32> {
        // In order, so that the sums come out the same on every run.
        let (mut stems, mut typos) = (BTreeMap::new(), 0);
        for word in words {
            if let Some((stem, _)) = self.postings.get_key_value(&*self.stemmer.stem(word)) {
                let weight = if is_filler(word) { FILLER_WEIGHT } else { 1.0 };
                stems.entry(stem).and_modify(|known: &mut f32| *known = known.max(weight)).or_insert(weight);
            } else if may_be_typo(word) && typos < MOST_TYPOS {
                typos += 1;
                self.meant(word).map(|stem| stems.entry(stem).or_insert(TYPO_WEIGHT));
            }
        }
        let mut scores = vec![0.0; self.documents];
        for (stem, weight) in stems {
            self.postings[stem]
                .iter()
                .for_each(|(position, score)| scores[*position as usize] += weight * score);
        }
        scores
    }

    /// The stem of the commonest word that is one slip away.
    fn meant(&self, word: &str) -> Option<&String> {
        let (first, letters) = (word.chars().next()?, letter_set(word));
        let similar = (word.len() - 1..=word.len() + 1)
            .filter_map(|length| self.spellings.get(&(first, length)))
            .flatten();
        let slips = similar.filter(|(known, _)| {
            (letter_set(known) ^ letters).count_ones() <= 2 && strsim::osa_distance(known, word) == 1
        });
        slips.map(|(_, stem)| stem).max_by_key(|stem| (self.postings[*stem].len(), *stem))
    }
}

/// A number or an id that is one character from another is no slip.
fn may_be_typo(word: &str) -> bool {
    word.len() >= SHORTEST_TYPO && word.chars().all(char::is_alphabetic) && !is_filler(word)
}

/// One slip changes at most two members of this, which rules most words out cheaply.
fn letter_set(word: &str) -> u64 {
    word.chars().fold(0, |set, letter| set | 1 << (letter as u32 % 64))
}
