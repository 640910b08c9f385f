//! Chooses the fewest `moved` blocks that take each old instance to its twin, and that are right in every environment.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::Bound;
use std::path::Path;
use std::sync::Arc;

use super::{Twin, TwinKind};
use crate::module::{AddressPath, AddressSegment, BlockAddress, Declared, InstanceKey, Move, Moves};

/// What one environment has, and what it is to have.
pub struct MoveEvidence {
    /// The addresses in its state, after the `moved` blocks that there are.
    pub state: Vec<BlockAddress>,
    /// It is false where the state is not known, and for a module whose callers may give it any keys.
    pub knows_keys: bool,
    pub twins: Vec<Twin>,
    pub declared: Declared,
    pub moves: Moves,
}

/// One block to write, with each twin that it settles by the position of its environment and its own.
pub struct MoveChoice {
    pub folder: Arc<Path>,
    pub from: AddressPath,
    pub to: AddressPath,
    pub twins: Vec<(usize, usize)>,
}

/// Why a twin gets no block.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum MoveRefusal {
    /// It would be wrong, or Terraform would refuse it, in some environment or for some instance of its module.
    NotRightEverywhere,
    /// It would be at odds with a block that is there.
    Stated,
    /// It belongs in this folder.
    MayNotEdit(Arc<Path>),
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct BlockToTry {
    folder: Arc<Path>,
    from: AddressPath,
    to: AddressPath,
}

/// One environment, as the blocks that have been chosen so far leave it.
struct Simulation<'e> {
    evidence: &'e MoveEvidence,
    /// Each object by where it is now, with the position of its unique twin.
    objects: BTreeMap<AddressPath, Option<usize>>,
    /// The addresses that are kept for some twin.
    targets: HashSet<&'e BlockAddress>,
    modules: HashMap<&'e Path, Vec<AddressPath>>,
    folders: HashMap<AddressPath, &'e Arc<Path>>,
    /// The ends of the blocks that are there, from the root on, each with the depth of its module. They stand once for
    /// each instance of that, and once without its keys.
    stated: [HashMap<AddressPath, usize>; 2],
    /// The blocks that stand in called modules, each with its reverse. They take further what is moved into those.
    inner: Vec<(Move, Move)>,
}

/// The blocks in the order in which they apply, and why each unique twin that is left has none.
pub fn choose_moved_blocks(
    evidence: &[MoveEvidence],
    may_edit: &dyn Fn(&Path) -> bool,
) -> (Vec<MoveChoice>, BTreeMap<(usize, usize), MoveRefusal>) {
    let mut simulations = Vec::from_iter(evidence.iter().map(Simulation::of));
    let (mut chosen, mut refusals) = (Vec::new(), BTreeMap::new());
    loop {
        let mut asked = BTreeMap::<BlockToTry, (Vec<(usize, usize)>, usize)>::new();
        for (position, simulation) in simulations.iter().enumerate() {
            for (twin, block, depth) in simulation.blocks_to_try() {
                refusals.entry((position, twin)).or_insert(MoveRefusal::NotRightEverywhere);
                let (twins, deepest) = asked.entry(block).or_default();
                twins.push((position, twin));
                *deepest = depth.max(*deepest);
            }
        }
        // A block in a called module also serves the callers that are out of sight.
        let mut asked = Vec::from_iter(asked);
        asked.sort_by_key(|(block, (twins, depth))| (Reverse(twins.len()), Reverse(*depth), block.specificity()));
        let count = chosen.len();
        for (block, (twins, _)) in asked {
            if twins.iter().all(|twin| !refusals.contains_key(twin)) {
                continue;
            }
            match try_block(&block, &mut simulations, may_edit) {
                Ok(settled) => {
                    for twin in &settled {
                        refusals.remove(twin);
                    }
                    chosen.push(MoveChoice { folder: block.folder, from: block.from, to: block.to, twins: settled });
                }
                Err(refusal) => {
                    for twin in &twins {
                        refusals.entry(*twin).and_modify(|known| *known = refusal.clone().max(known.clone()));
                    }
                }
            }
        }
        if chosen.len() == count {
            refusals.extend(unwritable(&simulations, &refusals));
            return (chosen, refusals);
        }
    }
}

/// The twins for which there is not even a block to try, since a key on their way is not known.
fn unwritable(all: &[Simulation], known: &BTreeMap<(usize, usize), MoveRefusal>) -> Vec<((usize, usize), MoveRefusal)> {
    let left = all.iter().enumerate().flat_map(|(at, it)| it.unsettled().map(move |(_, twin, _)| (at, twin)));
    left.filter(|twin| !known.contains_key(twin)).map(|twin| (twin, MoveRefusal::NotRightEverywhere)).collect()
}

/// Applies the block if it is right everywhere, and gives the twins that it settles.
fn try_block(
    block: &BlockToTry,
    simulations: &mut [Simulation],
    may_edit: &dyn Fn(&Path) -> bool,
) -> Result<Vec<(usize, usize)>, MoveRefusal> {
    let steps = simulations.iter().map(|it| it.steps_of(block)).collect::<Result<Vec<_>, _>>()?;
    let (mut settled, mut strangers) = (Vec::new(), 0);
    for (position, (simulation, steps)) in simulations.iter().zip(&steps).enumerate() {
        for (from, to) in steps {
            match simulation.objects[from] {
                Some(twin) if simulation.target_of(twin) == *to => settled.push((position, twin)),
                None if simulation.evidence.declared.has(&to.to_address()) => strangers += 1,
                _ => {}
            }
        }
    }
    // Instances that have been edited as well go along, but a few alike do not make two blocks the same.
    if settled.is_empty() || strangers >= settled.len() {
        return Err(MoveRefusal::NotRightEverywhere);
    }
    if !may_edit(&block.folder) {
        return Err(MoveRefusal::MayNotEdit(block.folder.clone()));
    }
    for (simulation, steps) in simulations.iter_mut().zip(steps) {
        simulation.apply(block, steps);
    }
    Ok(settled)
}

impl BlockToTry {
    /// A whole call comes before a whole resource, and that before one instance.
    fn specificity(&self) -> (usize, bool) {
        (self.from.0.len() + self.to.0.len(), !self.as_move().is_of_block())
    }

    fn as_move(&self) -> Move {
        Move { within: AddressPath::default(), from: self.from.clone(), to: self.to.clone() }
    }
}

impl<'e> Simulation<'e> {
    fn of(evidence: &'e MoveEvidence) -> Self {
        let mut objects = BTreeMap::from_iter(evidence.state.iter().map(|address| (address.into(), None)));
        let unique = || evidence.twins.iter().enumerate().filter(|(_, twin)| twin.kind == TwinKind::Unique);
        objects.extend(unique().map(|(position, twin)| ((&twin.old).into(), Some(position))));
        let (mut modules, mut folders) = (HashMap::<_, Vec<_>>::new(), HashMap::new());
        for (address, folder) in &evidence.declared.local_modules {
            modules.entry(&**folder).or_default().push(AddressPath::of_module(address));
            folders.insert(AddressPath::of_module(address), folder);
        }
        let targets = unique().map(|(_, twin)| &twin.new).collect();
        let (stated, inner) = Default::default();
        let mut simulation = Self { evidence, objects, targets, modules, folders, stated, inner };
        let mut instances = HashMap::<_, Vec<_>>::new();
        for module in simulation.folders.keys() {
            instances.entry(without_keys(module)).or_default().push(module.clone());
        }
        for stated in evidence.moves.all() {
            simulation.state(stated.clone(), instances.get(&stated.within).map_or(&[], Vec::as_slice));
        }
        simulation
    }

    fn state(&mut self, block: Move, instances: &[AddressPath]) {
        for module in instances.iter().chain([&block.within]) {
            self.stated[0].insert(module.join(&block.from.0), module.0.len());
            self.stated[1].insert(module.join(&block.to.0), module.0.len());
        }
        if !block.within.0.is_empty() {
            let reverse = Move { within: block.within.clone(), from: block.to.clone(), to: block.from.clone() };
            self.inner.push((block, reverse));
        }
    }

    /// `path`, and each address to which the blocks of modules below `depth` then take it, or from which they bring it.
    fn chain(&self, path: AddressPath, depth: usize, is_backwards: bool) -> Vec<AddressPath> {
        let mut chain = vec![path];
        loop {
            let step = |(forwards, backwards): &(Move, Move)| {
                if is_backwards { backwards } else { forwards }.apply(chain.last()?)
            };
            // A ring of blocks would go on for ever.
            let next = self.inner.iter().filter(|(it, _)| it.within.0.len() > depth).find_map(step);
            match next.filter(|_| chain.len() <= self.inner.len()) {
                Some(next) => chain.push(next),
                None => return chain,
            }
        }
    }

    fn target_of(&self, twin: usize) -> AddressPath {
        (&self.evidence.twins[twin].new).into()
    }

    /// Each twin that is not at its new address yet: where it is, its position and where it belongs.
    fn unsettled(&self) -> impl Iterator<Item = (&AddressPath, usize, AddressPath)> {
        let twins = self.objects.iter().filter_map(|(path, twin)| Some((path, (*twin)?, self.target_of((*twin)?))));
        twins.filter(|(path, _, target)| *path != target)
    }

    /// Every block that would settle a twin, with the depth of the module that would hold it.
    fn blocks_to_try(&self) -> Vec<(usize, BlockToTry, usize)> {
        let mut found = Vec::new();
        let ways = self
            .unsettled()
            .flat_map(|(from, twin, target)| self.chain(target, 0, true).into_iter().map(move |to| (from, twin, to)));
        for (AddressPath(from), twin, AddressPath(to)) in ways {
            let same_start = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            let same_end = from.iter().rev().zip(to.iter().rev()).take_while(|(a, b)| a == b).count();
            let mut blocks = BTreeSet::new();
            for (depth, cut) in (0..=same_start).flat_map(|depth| (0..=same_end).map(move |cut| (depth, cut))) {
                let Some(&folder) = self.folders.get(&AddressPath(from[..depth].to_vec())) else { continue };
                let ends = [from, &to].map(|path| path.get(depth..path.len() - cut).unwrap_or_default());
                blocks
                    .extend(spellings(ends).map(|[from, to]| (BlockToTry { folder: folder.clone(), from, to }, depth)));
            }
            found.extend(blocks.into_iter().map(|(block, depth)| (twin, block, depth)));
        }
        found
    }

    /// The objects that a block would move, each from and to.
    fn steps_of(&self, block: &BlockToTry) -> Result<Vec<(AddressPath, AddressPath)>, MoveRefusal> {
        let (declared, mut steps) = (&self.evidence.declared, Vec::new());
        let (is_of_block, is_of_call) =
            (block.as_move().is_of_block(), block.from.0.iter().all(|it| it.kind.is_none()));
        for module in self.modules.get(&*block.folder).into_iter().flatten() {
            let ([stated_from, stated_to], depth) = (&self.stated, module.0.len());
            for within in [module, &without_keys(module)] {
                let (from, to) = (within.join(&block.from.0), within.join(&block.to.0));
                let goes_on = stated_from.get(&to).is_some_and(|other| *other <= depth);
                if stated_from.contains_key(&from) || goes_on || stated_to.contains_key(&to) {
                    return Err(MoveRefusal::Stated);
                }
            }
            let whole =
                Move { within: AddressPath::default(), from: module.join(&block.from.0), to: module.join(&block.to.0) };
            let (from, to) = (whole.from.to_address(), whole.to.to_address());
            let is_still_there = if is_of_block { declared.block(&from).is_some() } else { declared.has(&from) };
            // Then a key is right only if this environment has it too.
            let is_unsure = !self.evidence.knows_keys && !is_of_block && !declared.has(&to);
            let moving = Vec::from_iter(self.objects_at(&whole.from, is_of_block));
            if is_still_there
                || is_unsure
                || (!moving.is_empty() && self.objects_at(&whole.to, is_of_block).next().is_some())
            {
                return Err(MoveRefusal::NotRightEverywhere);
            }
            for (path, twin) in moving {
                let Some(next) = whole.apply(path).and_then(|it| self.chain(it, depth, false).pop()) else { continue };
                let lands_on = next.to_address();
                let is_right = match twin {
                    // Inside a call that has moved, a further block can take it the rest of the way.
                    Some(twin) => self.target_of(*twin) == next || (is_of_call && !declared.has(&lands_on)),
                    None => {
                        !self.targets.contains(&lands_on) && (is_of_block || is_of_call || !declared.has(&lands_on))
                    }
                };
                if !is_right {
                    return Err(MoveRefusal::NotRightEverywhere);
                }
                steps.push((path.clone(), next));
            }
        }
        Ok(steps)
    }

    /// Those at an address and inside it. For a whole block, its last key may be any.
    fn objects_at<'s>(
        &'s self,
        at: &'s AddressPath,
        is_of_block: bool,
    ) -> impl Iterator<Item = (&'s AddressPath, &'s Option<usize>)> {
        let from_there = self.objects.range::<AddressPath, _>((Bound::Included(at), Bound::Unbounded));
        from_there.take_while(move |(path, _)| {
            let start = AddressPath(path.0.iter().take(at.0.len()).cloned().collect());
            *at == if is_of_block { start.with_last_key(InstanceKey::Single) } else { start }
        })
    }

    fn apply(&mut self, block: &BlockToTry, steps: Vec<(AddressPath, AddressPath)>) {
        let moved = Vec::from_iter(steps.into_iter().filter_map(|(from, to)| Some((to, self.objects.remove(&from)?))));
        self.objects.extend(moved);
        let mut instances = BTreeMap::<_, Vec<_>>::new();
        for module in self.modules.get(&*block.folder).into_iter().flatten() {
            instances.entry(without_keys(module)).or_default().push(module.clone());
        }
        for (within, instances) in instances {
            self.state(Move { within, ..block.as_move() }, &instances);
        }
    }
}

/// The ways to write a move between two ends: as they are, and for all their instances if these keep their keys.
fn spellings(ends: [&[AddressSegment]; 2]) -> impl Iterator<Item = [AddressPath; 2]> {
    let [from, to] = ends.map(|end| AddressPath(end.to_vec()));
    let mut found = Vec::new();
    if let (Some(old), Some(new)) = (from.0.last(), to.0.last())
        && old.kind == new.kind
    {
        if old.key == new.key {
            found.push([&from, &to].map(|end| end.with_last_key(InstanceKey::Single)));
        }
        found.push([from, to]);
    }
    let is_known = |end: &AddressPath| end.0.iter().all(|it| it.key != InstanceKey::Any);
    found.into_iter().filter(move |[from, to]| from != to && is_known(from) && is_known(to))
}

fn without_keys(module: &AddressPath) -> AddressPath {
    AddressPath(module.0.iter().map(|it| AddressSegment { key: InstanceKey::Single, ..it.clone() }).collect())
}
