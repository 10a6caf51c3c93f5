//! The network's weights in floating point, and their file.

use std::path::Path;
use std::slice::{from_mut, from_ref};

use anyhow::{Context, Result};
use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};
use sanban_gomoku_engine::training::{
    ACTIVATION_ONE, LANES, LINES, LINK_ONE, LOGIT_ONE, MAGIC, Network, REACH, WEIGHT_ONE,
    exchanged_lines,
};

use crate::chance::Chance;

pub type Row = [f32; LANES];
/// The first half of a cell's lanes belongs to Black and the second to White.
const HALF: usize = LANES / 2;
/// No weight is larger, so that the engine's integers do not overflow.
const MOST: f32 = 8.0;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Line {
    pub own: Row,
    pub message: Row,
    pub along: Row,
}

/// The layers that depend on who is to move, in the order of the file.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    /// From the pool's sum, and from its maximum.
    pub first: [[Row; LANES]; 2],
    pub first_bias: Row,
    pub second: [Row; LANES],
    pub second_bias: Row,
    pub taste: [Row; LANES],
    pub taste_bias: Row,
    pub value: [Row; 2],
    pub nearness: [Row; 2],
}

/// Weights, or anything of which there is one for each weight.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Model {
    pub lines: [Line; LINES],
    pub links: [[Row; REACH]; 2],
    pub heads: [Head; 2],
}

impl Model {
    pub fn zero() -> Box<Self> {
        bytemuck::zeroed_box()
    }

    /// A start for learning, which knows nothing.
    pub fn random(chance: &mut Chance) -> Box<Self> {
        let mut model = Self::zero();
        let mut scatter =
            |numbers: &mut [f32], spread| numbers.fill_with(|| chance.around_zero(spread));
        scatter(cast_slice_mut(&mut model.lines[1..]), 0.04);
        scatter(cast_slice_mut(&mut model.links), 0.1);
        let head = &mut model.heads[0];
        scatter(cast_slice_mut(&mut head.first), 0.12);
        scatter(cast_slice_mut(&mut head.second), 0.25);
        scatter(cast_slice_mut(&mut head.taste), 0.05);
        scatter(cast_slice_mut(&mut head.value), 0.15);
        head.first_bias.fill(0.3);
        model.add_mirror_image(&exchanged_lines());
        model
    }

    pub fn numbers(&self) -> &[f32] {
        cast_slice(from_ref(self))
    }

    pub fn numbers_mut(&mut self) -> &mut [f32] {
        cast_slice_mut(from_mut(self))
    }

    /// Adds the same numbers with the colours exchanged. Done to every gradient, it keeps a model
    /// that treats the colours alike that way, and lets each learn from the other's games.
    pub fn add_mirror_image(&mut self, exchanged: &[u16]) {
        let turned = |row: Row| {
            let [black, white]: [[f32; HALF]; 2] = bytemuck::cast(row);
            bytemuck::cast::<_, Row>([white, black])
        };
        let turned_line =
            |line: Line| bytemuck::cast(bytemuck::cast::<_, [Row; 3]>(line).map(turned));
        for (one, other) in exchanged.iter().map(|&other| usize::from(other)).enumerate() {
            if one <= other {
                let image = turned_line(self.lines[other]);
                add(&mut self.lines[one], &image);
                self.lines[other] = turned_line(self.lines[one]);
            }
        }
        let image = self.links.map(|links| links.map(turned));
        add(&mut self.links, &image);
        let mirrored = |mut head: Head| {
            head.first.iter_mut().for_each(|inputs| inputs.rotate_left(HALF));
            Head { taste: head.taste.map(turned), taste_bias: turned(head.taste_bias), ..head }
        };
        let image = mirrored(self.heads[1]);
        add(&mut self.heads[0], &image);
        self.heads[1] = mirrored(self.heads[0]);
    }

    /// For each weight, the integer that stands for 1.0.
    fn units() -> Box<Self> {
        let mut units = Self::zero();
        let fill = |numbers: &mut [f32], one| numbers.fill(one as f32);
        fill(units.numbers_mut(), ACTIVATION_ONE);
        fill(cast_slice_mut(&mut units.links), LINK_ONE);
        for head in &mut units.heads {
            fill(cast_slice_mut(&mut head.first), WEIGHT_ONE);
            fill(cast_slice_mut(&mut head.second), WEIGHT_ONE);
            fill(cast_slice_mut(&mut head.taste), WEIGHT_ONE);
            fill(cast_slice_mut(&mut head.value), WEIGHT_ONE);
            fill(cast_slice_mut(&mut head.nearness), LOGIT_ONE);
        }
        units
    }

    /// Keeps the weights to what the engine assumes: none is huge, a line without a stone says
    /// nothing, and no logit comes of a move that is far off or was never made.
    pub fn confine(&mut self) {
        self.numbers_mut().iter_mut().for_each(|number| *number = number.clamp(-MOST, MOST));
        self.lines[0] = Line::zeroed();
        self.heads.iter_mut().flat_map(|head| &mut head.nearness).for_each(|row| row[0] = 0.0);
    }

    /// The links as the engine will have them. They are so coarse that the rest must adapt.
    pub fn rounded_links(&self) -> [[Row; REACH]; 2] {
        let round = |link: f32| (link * LINK_ONE as f32).round() / LINK_ONE as f32;
        self.links.map(|links| links.map(|row| row.map(round)))
    }

    pub fn encode(&self) -> Vec<u8> {
        let units = Self::units();
        let numbers = self.numbers().iter().zip(units.numbers());
        let bytes =
            numbers.flat_map(|(number, unit)| ((number * unit).round() as i16).to_le_bytes());
        MAGIC.iter().copied().chain(bytes).collect()
    }

    pub fn load(path: &Path) -> Result<Box<Self>> {
        let ((bytes, _), mut model) = (read_weights(path)?, Self::units());
        for (number, &pair) in
            model.numbers_mut().iter_mut().zip(bytes[MAGIC.len()..].as_chunks().0)
        {
            *number = f32::from(i16::from_le_bytes(pair)) / *number;
        }
        Ok(model)
    }

    /// Writes beside the file and renames, so that a reader never sees half of it.
    pub fn save(&self, path: &Path) -> Result<()> {
        let draft = path.with_added_extension("part");
        let written =
            std::fs::write(&draft, self.encode()).and_then(|()| std::fs::rename(&draft, path));
        written.with_context(|| format!("cannot write {}", path.display()))
    }
}

/// A file of weights, and the network that the engine makes of it.
pub fn read_weights(path: &Path) -> Result<(Vec<u8>, Box<Network>)> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let network = Network::decode(&bytes)
        .with_context(|| format!("{} holds no Gomoku weights", path.display()))?;
    Ok((bytes, network))
}

fn add<T: Pod>(to: &mut T, from: &T) {
    let (to, from): (&mut [f32], &[f32]) =
        (cast_slice_mut(from_mut(to)), cast_slice(from_ref(from)));
    to.iter_mut().zip(from).for_each(|(to, from)| *to += from);
}
