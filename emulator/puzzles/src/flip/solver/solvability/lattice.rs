//! Linear algebra modulo the number of colours, which need not be prime.

/// All sums of some generators, each a count of landings for every square.
#[derive(Clone)]
pub struct Lattice {
    modulus: u8,
    /// A triangular basis: row `i` is zero before place `i`.
    rows: Vec<Row>,
    generators: usize,
}

#[derive(Clone)]
struct Row {
    /// A divisor of the modulus. An empty row has the modulus itself, which `counts` shows as 0.
    pivot: u8,
    counts: Vec<u8>,
    /// How many of each generator make up the row.
    coefficients: Vec<u8>,
}

impl Lattice {
    pub fn new(squares: usize, modulus: u8) -> Self {
        let empty = Row { pivot: modulus, counts: vec![0; squares], coefficients: Vec::new() };
        Self { modulus, rows: vec![empty; squares], generators: 0 }
    }

    pub fn contains(&self, counts: &[u8]) -> bool {
        let mut rest = counts.to_vec();
        self.reduce(&mut rest);
        rest.iter().all(|&count| count == 0)
    }

    /// Takes `counts` as the next generator, unless it is a sum of the earlier ones.
    pub fn extend(&mut self, counts: &[u8]) -> bool {
        if self.contains(counts) {
            return false;
        }
        self.generators += 1;
        let mut new =
            Row { pivot: 0, counts: counts.to_vec(), coefficients: vec![0; self.generators] };
        new.coefficients[self.generators - 1] = 1;
        for (place, row) in self.rows.iter_mut().enumerate() {
            row.coefficients.push(0);
            // Euclid's algorithm leaves the common divisor in the row, and zero in the new one.
            new.pivot = new.counts[place];
            while new.pivot != 0 {
                let times = row.pivot / new.pivot;
                row.pivot %= new.pivot;
                subtract(&mut row.counts, &new.counts, times, self.modulus);
                subtract(&mut row.coefficients, &new.coefficients, times, self.modulus);
                std::mem::swap(row, &mut new);
            }
        }
        true
    }

    /// Brings `counts` to a normal form: two lists get the same one if they differ by a member.
    pub fn reduce(&self, counts: &mut [u8]) {
        self.eliminate(counts, |_, _| ());
    }

    /// How many of each generator add up to `counts`, which must be a member.
    pub fn coefficients(&self, mut counts: Vec<u8>) -> Vec<u8> {
        let mut coefficients = vec![0; self.generators];
        self.eliminate(&mut counts, |row, times| {
            subtract(&mut coefficients, &row.coefficients, self.modulus - times, self.modulus);
        });
        coefficients
    }

    fn eliminate(&self, counts: &mut [u8], mut used: impl FnMut(&Row, u8)) {
        for (place, row) in self.rows.iter().enumerate() {
            if counts[place] >= row.pivot {
                let times = counts[place] / row.pivot;
                subtract(counts, &row.counts, times, self.modulus);
                used(row, times);
            }
        }
    }
}

fn subtract(from: &mut [u8], row: &[u8], times: u8, modulus: u8) {
    // Dividing by a reciprocal lets the loop vectorise. It is exact for every sum below 100.
    const SHIFT: u32 = 10;
    let (times, modulus) = (u16::from(modulus - times), u16::from(modulus));
    let reciprocal = (1u16 << SHIFT).div_ceil(modulus);
    for (count, &other) in from.iter_mut().zip(row) {
        let sum = u16::from(*count) + times * u16::from(other);
        *count = (sum - ((sum * reciprocal) >> SHIFT) * modulus) as u8;
    }
}
