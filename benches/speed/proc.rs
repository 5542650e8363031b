//! What Linux knows about a running process.

use std::{fs, io};

fn figure(status: &str, name: &str) -> u32 {
    let value = status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().nth(1));
    value.and_then(|value| value.parse().ok()).unwrap_or_else(|| panic!("no {name} in {status}"))
}

/// `VmRSS` is resident now, and `VmHWM` is the most that ever was.
pub fn kibibytes(id: u32, name: &str) -> io::Result<u32> {
    Ok(figure(&fs::read_to_string(format!("/proc/{id}/status"))?, name))
}

pub fn megabytes(kibibytes: u32) -> String {
    format!("{:.2} MB", f64::from(kibibytes) * 1024.0 / 1e6)
}

/// How often any of the process's threads has been switched out.
pub fn context_switches(id: u32) -> io::Result<u32> {
    let mut switches = 0;
    for task in fs::read_dir(format!("/proc/{id}/task"))? {
        let status = fs::read_to_string(task?.path().join("status"))?;
        switches += figure(&status, "voluntary_ctxt_switches");
        switches += figure(&status, "nonvoluntary_ctxt_switches");
    }
    Ok(switches)
}
