//! The variables that a program or a compiler gets.

use std::process::Command;

/// These say where tools and packages are, and none changes how a program behaves. A final `*`
/// stands for any ending.
const PASSED_ON: &str = "\
    PATH HOME USER TMPDIR LD_LIBRARY_PATH DYLD_* \
    CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH SDKROOT DEVELOPER_DIR \
    JAVA_HOME NODE_PATH PYTHONHOME PYTHONPATH PYTHONUSERBASE VIRTUAL_ENV CARGO_HOME RUSTUP_* \
    ASDF_* CONDA_* JENV_* MISE_* NIX_* NODENV_* NVM_* PYENV_* VOLTA_* XDG_* \
    SYSTEMROOT PATHEXT TEMP TMP USERPROFILE APPDATA LOCALAPPDATA PROGRAMDATA PROGRAMFILES* \
    INCLUDE LIB";

const UTF8_LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

#[derive(Clone, Copy)]
pub enum Environment {
    /// All of the user's, as in their shell.
    Users,
    /// Only what finds the user's toolchain, so that no setting of theirs changes a verdict.
    Short,
}

impl Environment {
    pub(super) fn apply(self, command: &mut Command) {
        if let Environment::Short = self {
            let kept =
                std::env::vars_os().filter(|(name, _)| is_passed_on(&name.to_string_lossy()));
            command.env_clear().envs(kept).env("LANG", UTF8_LOCALE);
        }
    }
}

pub(super) fn is_passed_on(name: &str) -> bool {
    // Windows writes `Path`.
    let name = name.to_ascii_uppercase();
    PASSED_ON.split(' ').any(|pattern| match pattern.strip_suffix('*') {
        Some(start) => name.starts_with(start),
        None => name == pattern,
    })
}
