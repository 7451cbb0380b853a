//! Where things lie in the folder of a submitted experiment.

use slidebench_results::shell;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

/// The jobs of an experiment, in the order in which they run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Builds the tables that the tasks share, if there are any.
    Tables,
    /// The array: one task a shard.
    Task,
    /// Joins the shards.
    Merge,
}

impl Display for Stage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(["tables", "task", "merge"][*self as usize])
    }
}

/// The DIR of `submit` and `merge`.
pub struct Folder(PathBuf);

impl Folder {
    pub fn new(root: PathBuf) -> Self {
        Self(root)
    }

    pub fn root(&self) -> &Path {
        &self.0
    }

    pub fn plan(&self) -> PathBuf {
        self.0.join("plan.json")
    }

    /// Each corpus has a folder to itself, so that its file can keep the corpus's name.
    pub fn corpus(&self, number: usize, name: &str) -> PathBuf {
        self.0.join(format!("corpora/{number}/{name}.csv"))
    }

    pub fn script(&self, stage: Stage) -> PathBuf {
        self.0.join(format!("{stage}.sh"))
    }

    pub fn tables(&self) -> PathBuf {
        self.0.join("tables")
    }

    pub fn shards(&self) -> PathBuf {
        self.0.join("shards")
    }

    pub fn shard(&self, number: impl Display) -> PathBuf {
        self.shards().join(format!("{number}.csv"))
    }

    pub fn logs(&self) -> PathBuf {
        self.0.join("logs")
    }

    pub fn results(&self) -> PathBuf {
        self.0.join("results.csv")
    }

    /// Whether `submit` has frozen an experiment here.
    pub fn is_submitted(&self) -> bool {
        self.plan().exists()
    }

    /// Whether any task has begun, even one that was started by hand.
    pub fn has_shards(&self) -> bool {
        self.shards().read_dir().is_ok_and(|mut entries| entries.next().is_some())
    }

    pub fn how_to_resubmit(&self) -> String {
        let root = self.0.to_string_lossy();
        format!("To run what is unfinished: slidebench submit -o {}", shell::quote(&root))
    }
}
