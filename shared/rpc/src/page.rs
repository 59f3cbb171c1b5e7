//! Listings page by id, so a page costs the same however long the list is.

use automaton_db::{Db, Query, Row};

use crate::{Result, fault};

const USUAL_SIZE: u32 = 50;
const LARGEST_SIZE: u32 = 500;

pub struct Page<'a> {
    pub size: usize,
    /// The last id of the page before, or empty.
    pub after: &'a str,
}

impl<'a> Page<'a> {
    pub fn new(size: u32, token: &'a str) -> Self {
        Self { size: if size == 0 { USUAL_SIZE } else { size.min(LARGEST_SIZE) } as usize, after: token }
    }

    /// Finishes a query that ends in a `WHERE` clause, newest first. Gives the rows and the next token.
    pub async fn read<T: Row>(
        &self,
        db: &Db,
        query: Query,
        id_of: impl Fn(&T) -> &String,
    ) -> Result<(Vec<T>, String)> {
        let is_id = |token: &str| token.split_once('_').is_some_and(|(_, rest)| rest.len() == 32);
        if !self.after.is_empty() && !is_id(self.after) {
            return Err(fault!(InvalidRequest, "page_token is not one that a listing returned"));
        }
        let query = query.filter("id < ", self.after).then(" ORDER BY id DESC LIMIT ", self.size as i64 + 1);
        Ok(self.cut(query.all(db).await?, id_of))
    }

    /// Takes more rows than fit as the sign that another page follows.
    pub fn cut<T>(&self, mut rows: Vec<T>, id_of: impl Fn(&T) -> &String) -> (Vec<T>, String) {
        let next = if rows.len() > self.size { id_of(&rows[self.size - 1]).clone() } else { String::new() };
        rows.truncate(self.size);
        (rows, next)
    }
}
