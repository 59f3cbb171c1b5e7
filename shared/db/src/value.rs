//! What can be bound to a query.

use sqlx::error::BoxDynError;
use sqlx::{Arguments, Database, Encode, Type};

use crate::{Error, Result};

/// Each kind has its own null, because PostgreSQL types those too.
#[derive(Clone)]
pub enum Value {
    Flag(bool),
    Integer(Option<i64>),
    Text(Option<String>),
    Bytes(Option<Vec<u8>>),
}

macro_rules! values {
    ($($source:ty => |$it:ident| $value:expr,)*) => {
        $(impl From<$source> for Value {
            fn from($it: $source) -> Self {
                $value
            }
        })*
    };
}

values! {
    bool => |it| Self::Flag(it),
    i32 => |it| Self::Integer(Some(it.into())),
    u32 => |it| Self::Integer(Some(it.into())),
    i64 => |it| Self::Integer(Some(it)),
    Option<i64> => |it| Self::Integer(it),
    &str => |it| Self::Text(Some(it.to_owned())),
    &String => |it| Self::Text(Some(it.clone())),
    String => |it| Self::Text(Some(it)),
    Option<String> => |it| Self::Text(it),
    &[u8] => |it| Self::Bytes(Some(it.to_vec())),
    Vec<u8> => |it| Self::Bytes(Some(it)),
    Option<Vec<u8>> => |it| Self::Bytes(it),
}

/// Makes a row for [`insert_rows`](crate::insert_rows) from values of different types.
#[macro_export]
macro_rules! row {
    ($($value:expr),* $(,)?) => { vec![$($crate::Value::from($value)),*] };
}

pub(crate) fn arguments<D: Database>(values: Vec<Value>) -> Result<D::Arguments>
where
    for<'q> bool: Encode<'q, D> + Type<D>,
    for<'q> Option<i64>: Encode<'q, D> + Type<D>,
    for<'q> Option<String>: Encode<'q, D> + Type<D>,
    for<'q> Option<Vec<u8>>: Encode<'q, D> + Type<D>,
{
    let mut arguments = D::Arguments::default();
    for value in values {
        let added: std::result::Result<(), BoxDynError> = match value {
            Value::Text(Some(text)) if text.contains('\0') => return Err(Error::Nul),
            Value::Flag(flag) => arguments.add(flag),
            Value::Integer(integer) => arguments.add(integer),
            Value::Text(text) => arguments.add(text),
            Value::Bytes(bytes) => arguments.add(bytes),
        };
        added.map_err(sqlx::Error::Encode)?;
    }
    Ok(arguments)
}
