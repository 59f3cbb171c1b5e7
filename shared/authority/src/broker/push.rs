//! The ref commands at the start of a git push, in git's pkt-line form.

use automaton_toolkit::Invalid;

#[derive(Debug, PartialEq)]
pub struct RefUpdate {
    pub old: String,
    pub new: String,
    pub name: String,
}

impl RefUpdate {
    pub fn deletes(&self) -> bool {
        self.new.bytes().all(|digit| digit == b'0')
    }
}

#[derive(Debug, Default, PartialEq)]
pub struct Push {
    pub updates: Vec<RefUpdate>,
    /// The client expects its report inside side-band packets.
    pub side_band: bool,
}

impl Push {
    /// `None` until the bytes reach the end of the commands. Anything unfamiliar is refused, since the
    /// server might read a command into it.
    pub fn parse(mut bytes: &[u8]) -> Result<Option<Self>, Invalid> {
        let malformed = || Invalid("this is not a plain git push; signed pushes are not supported".into());
        let is_hex = |text: &str| text.bytes().all(|digit| digit.is_ascii_hexdigit());
        let is_id = |text: &str| [40, 64].contains(&text.len()) && is_hex(text);
        let mut push = Self::default();
        while let Some(length) = bytes.first_chunk::<4>() {
            let length = str::from_utf8(length)
                .ok()
                .filter(|text| is_hex(text))
                .and_then(|text| usize::from_str_radix(text, 16).ok());
            let (packet, rest) = match length.ok_or_else(malformed)? {
                0 => return Ok(Some(push)),
                1..=4 => return Err(malformed()),
                length if length > bytes.len() => break,
                length => bytes.split_at(length),
            };
            let line = str::from_utf8(&packet[4..]).map_err(|_| malformed())?;
            let (command, capabilities) = line
                .strip_suffix('\n')
                .unwrap_or(line)
                .split_once('\0')
                .unwrap_or((line.trim_end_matches('\n'), ""));
            push.side_band |= capabilities.contains("side-band");
            match command.split(' ').collect::<Vec<_>>()[..] {
                ["shallow", id] if is_id(id) => {}
                [old, new, name]
                    if is_id(old)
                        && is_id(new)
                        && name.starts_with("refs/")
                        && !name.contains(char::is_control)
                        && !name.contains("..") =>
                {
                    push.updates.push(RefUpdate {
                        old: old.to_lowercase(),
                        new: new.to_lowercase(),
                        name: name.into(),
                    });
                }
                _ => return Err(malformed()),
            }
            bytes = rest;
        }
        Ok(None)
    }

    /// The report that makes git show each ref as rejected for this reason.
    pub fn rejection(&self, reason: &str) -> Vec<u8> {
        let packet = |content: &str| format!("{:04x}{content}", content.len() + 4);
        let reason = automaton_toolkit::excerpt(reason, 300).replace(char::is_control, " ");
        let refusals = self.updates.iter().map(|update| {
            packet(&format!("ng {} {reason}\n", automaton_toolkit::excerpt(&update.name, 1000)))
        });
        let report = [packet("unpack ok\n")].into_iter().chain(refusals).chain(["0000".into()]);
        match self.side_band {
            true => report
                .map(|line| packet(&format!("\x01{line}")))
                .chain(["0000".into()])
                .collect::<String>()
                .into(),
            false => report.collect::<String>().into(),
        }
    }
}
