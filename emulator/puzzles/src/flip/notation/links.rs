//! Graph files: a link on each line.
//!
//! `a -> b` or just `a b` is one way, and `a <-> b` or `a -- b` both ways. Links may be chained or
//! listed, an arrow may have several targets, and a name alone declares a square.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, Result, bail, ensure};

use super::spreadsheet::{is_part_of_name, row_with_commas};
use crate::flip::{Graph, Node};

const LONGEST_NAME: usize = 64;

/// Whether a link leads forwards, and backwards.
type Ways = [bool; 2];
const FORWARDS: Ways = [true, false];

/// Each way to write a link. Longer ones come first.
const ARROWS: [(&str, Ways); 9] = [
    ("<->", [true, true]),
    ("-->", FORWARDS),
    ("->", FORWARDS),
    ("=>", FORWARDS),
    ("<-", [false, true]),
    ("--", [true, true]),
    (">", FORWARDS),
    ("→", FORWARDS),
    (":", FORWARDS),
];

#[derive(Default)]
struct Listing {
    /// In order of first mention.
    names: Vec<String>,
    numbers: HashMap<String, usize>,
    links: BTreeSet<(usize, usize)>,
    /// The squares that the present line mentions.
    mentioned: BTreeSet<usize>,
}

/// Reads a graph file, which has a link such as `1 -> 2` on each line. Errors begin with `file`.
///
/// Gives the graph and the name of each square. Squares are in numerical order if all their names
/// are numbers, and otherwise in order of first mention.
pub fn parse_links(text: &str, file: &str) -> Result<(Graph, Vec<String>)> {
    let mut listing = Listing::default();
    let mut rows = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let line = line.split('#').next().unwrap_or_default().trim();
        // Excel's note of its delimiter.
        if !(number == 1 && line.starts_with("sep=")) {
            listing.read_line(line).with_context(|| format!("{file}:{number}"))?;
        }
        let squares = std::mem::take(&mut listing.mentioned);
        if !squares.is_empty() {
            rows.push(Row { number, has_arrow: has_arrow(line), squares });
        }
    }
    if let Some(title) = title(&rows, &listing.names) {
        bail!(
            "{file}:{}: this looks like a title, as no other line uses its names; remove it, \
             begin it with `#`, or write a link that it means as `a -> b`",
            title.number
        );
    }
    let Listing { names, links, .. } = listing;
    ensure!(!names.is_empty(), "{file}: there are no links; expected lines such as `1 -> 2`");
    let mut order: Vec<_> = (0..names.len()).collect();
    if let Ok(numbers) = names.iter().map(|name| name.parse()).collect::<Result<Vec<u64>, _>>() {
        order.sort_by_key(|&mention| numbers[mention]);
    }
    let mut nodes = vec![Node(0); names.len()];
    (0..).zip(&order).for_each(|(index, &mention)| nodes[mention] = Node(index));
    let graph =
        Graph::from_links(names.len(), links.iter().map(|&(from, to)| (nodes[from], nodes[to])))
            .with_context(|| file.to_owned())?;
    Ok((graph, order.iter().map(|&mention| names[mention].clone()).collect()))
}

/// A line that names a square.
struct Row {
    number: usize,
    has_arrow: bool,
    squares: BTreeSet<usize>,
}

/// The first row, if it is of words that play no part in the rest of the graph.
fn title<'a>(rows: &'a [Row], names: &[String]) -> Option<&'a Row> {
    let (first, rest) = rows.split_first()?;
    // A long table may repeat its heading.
    let mut others = rest.iter().filter(|row| row.squares != first.squares).peekable();
    let is_link = first.has_arrow && rest.iter().any(|row| row.has_arrow);
    let has_words = first.squares.iter().any(|&square| names[square].parse::<u64>().is_err());
    let is_apart =
        others.peek().is_some() && others.all(|row| row.squares.is_disjoint(&first.squares));
    (has_words && is_apart && !is_link).then_some(first)
}

fn has_arrow(text: &str) -> bool {
    ARROWS.iter().any(|(arrow, _)| text.contains(arrow))
}

/// The arrow that begins a line, and what follows it.
fn arrow(line: &str) -> Option<(Ways, &str)> {
    ARROWS.iter().find_map(|&(arrow, ways)| Some((ways, line.strip_prefix(arrow)?.trim_start())))
}

impl Listing {
    fn read_line(&mut self, line: &str) -> Result<()> {
        let row = row_with_commas(line)?;
        let line = row.as_deref().unwrap_or(line);
        if line.starts_with(';') {
            return Ok(());
        }
        let needs_arrows = has_arrow(line);
        for links in line.split(';').map(str::trim).filter(|links| !links.is_empty()) {
            // Or the words of a remark would become squares.
            ensure!(
                !needs_arrows || has_arrow(links),
                "expected a link on each side of `;`; a comment begins with `#`"
            );
            self.read(links)?;
        }
        Ok(())
    }

    fn read(&mut self, line: &str) -> Result<()> {
        let mut line = line.trim().trim_end_matches([',', ':']);
        if line.is_empty() {
            return Ok(());
        }
        let mut latest = self.square(&mut line)?;
        // The last arrow, and the square before it.
        let mut source = None;
        while !line.is_empty() {
            let found = arrow(line);
            source = found.map(|(ways, _)| (latest, ways)).or(source);
            line = found.map_or(line.trim_start_matches(',').trim_start(), |(_, rest)| rest);
            let before = latest;
            latest = self.square(&mut line)?;
            match source {
                None if line.is_empty() => self.link(before, latest, FORWARDS)?,
                None => bail!(
                    "more than two names need arrows: `1 -> 2 -> 3` is a chain, and `1 -> 2, 3` a fork"
                ),
                // As the second `2` does in `1 -> 2, 2 -> 3`, this name begins another link.
                Some(_) if found.is_none() && arrow(line).is_some() => (),
                Some((from, ways)) => self.link(from, latest, ways)?,
            }
        }
        Ok(())
    }

    fn link(&mut self, from: usize, to: usize, [forwards, backwards]: Ways) -> Result<()> {
        self.links.extend(forwards.then_some((from, to)));
        self.links.extend(backwards.then_some((to, from)));
        ensure!(self.links.len() <= Graph::MAX_LINKS, "there are over {} links", Graph::MAX_LINKS);
        Ok(())
    }

    /// Takes a name from the start of the line.
    fn square(&mut self, line: &mut &str) -> Result<usize> {
        let end = line.find(|letter| !is_part_of_name(letter));
        let (name, rest) = line.split_at(end.unwrap_or(line.len()));
        match rest.chars().next() {
            _ if !name.is_empty() => (),
            Some(other) => {
                bail!("expected a link such as `1 -> 2` or `1 <-> 2`, but found `{other}`")
            }
            None => bail!("the link leads nowhere"),
        }
        ensure!(name.chars().count() <= LONGEST_NAME, "a name has over {LONGEST_NAME} letters");
        *line = rest.trim_start();
        // The wide digits and letters of East Asian keyboards.
        let narrow = |letter| match letter {
            '０'..='ｚ' => char::from((u32::from(letter) - u32::from('０')) as u8 + b'0'),
            other => other,
        };
        let name: String = name.chars().map(narrow).collect();
        let key =
            name.parse().map_or_else(|_| name.to_lowercase(), |number: u64| number.to_string());
        let number = *self.numbers.entry(key).or_insert(self.names.len());
        if number == self.names.len() {
            ensure!(number < Graph::MAX_NODES, "there are over {} squares", Graph::MAX_NODES);
            self.names.push(name);
        }
        self.mentioned.insert(number);
        Ok(number)
    }
}
