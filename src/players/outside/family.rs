//! A child process together with whatever it starts, all of which end when Sanban does.
//!
//! Destructors cannot promise that: `kill -9` runs none. So the promise is left to the operating
//! system, through a process group with a warden on Unix and a job object on Windows.

use std::io;
use std::process::{Child, Command};
use std::time::Duration;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Dropping it kills every member.
pub struct Family {
    pub child: Child,
    fence: platform::Fence,
}

impl Family {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let (child, fence) = platform::spawn(command)?;
        Ok(Self { child, fence })
    }

    /// What the child and its living descendants have used: engines often hide behind a script.
    pub fn cpu_time(&self) -> Duration {
        let Ok(mut system) = System::new() else { return Duration::ZERO };
        let only_cpu = ProcessRefreshKind::nothing().with_cpu().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, only_cpu);

        let head = Pid::from_u32(self.child.id());
        let is_member = |process: &&Process| {
            let line = std::iter::successors(Some(*process), |p| system.process(p.parent()?));
            // Windows reuses the numbers of dead parents, so a line of ancestors can be a circle.
            line.take(32).any(|ancestor| ancestor.pid() == head)
        };
        let members = system.processes().values().filter(is_member);
        Duration::from_millis(members.map(Process::accumulated_cpu_time).sum())
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.fence.kill_all();
        // These fail only if the child is already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[cfg(unix)]
mod platform {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process_group};

    /// A process group of its own, which also keeps the terminal's Ctrl-C from the child.
    pub struct Fence {
        group: Pid,
        warden: Option<Warden>,
    }

    /// Leads the group, and kills it when its input closes, as it does however Sanban ends.
    struct Warden(Child);

    impl Warden {
        fn spawn() -> io::Result<Self> {
            let mut command = Command::new("/bin/sh");
            command.args(["-c", "trap '' HUP INT TERM; read -r line; kill -s KILL 0"]);
            command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            command.process_group(0).spawn().map(Self)
        }
    }

    impl Drop for Warden {
        fn drop(&mut self) {
            // Waiting closes its input first.
            let _ = self.0.wait();
        }
    }

    pub fn spawn(command: &mut Command) -> io::Result<(Child, Fence)> {
        // A system without a shell still gets the group, led by the child itself.
        let warden = Warden::spawn().ok();
        let leader = warden.as_ref().map(|warden| Pid::from_child(&warden.0));
        let child = command.process_group(Pid::as_raw(leader)).spawn()?;
        let group = leader.unwrap_or_else(|| Pid::from_child(&child));
        Ok((child, Fence { group, warden }))
    }

    impl Fence {
        pub fn kill_all(&mut self) {
            let _ = kill_process_group(self.group, Signal::KILL);
            self.warden = None;
        }
    }
}

#[cfg(windows)]
mod platform {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command};

    use win32job::{ExtendedLimitInfo, Job};

    /// Keeps the child off our console, and so the console's Ctrl-C from the child.
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;

    /// A job whose members die when its handle closes, as it does however Sanban ends.
    pub struct Fence(Option<Job>);

    pub fn spawn(command: &mut Command) -> io::Result<(Child, Fence)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
        // A child that has already exited cannot join, and need not.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        Ok((child, Fence(Some(job))))
    }

    impl Fence {
        pub fn kill_all(&mut self) {
            self.0 = None;
        }
    }
}
