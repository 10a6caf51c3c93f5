//! A child process together with whatever it starts, all of which end when Sanban does.
//!
//! Destructors cannot promise that: `kill -9` runs none. So the promise is left to the operating
//! system, through a process group with a warden on Unix and a job object on Windows.

use std::io;
use std::process::{Child, Command};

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
    use std::io::{self, Write};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    use rustix::process::{Pid, Resource, Signal, getrlimit, kill_process_group, setrlimit};

    /// A process group of its own, which also keeps the terminal's Ctrl-C from the child.
    pub struct Fence {
        /// Wrappers such as `timeout` move to a group under their own number, which must go too.
        child: Pid,
        warden: Option<Warden>,
    }

    /// Leads the group, and kills it when its input closes, as it does however Sanban ends.
    struct Warden(Child);

    impl Warden {
        const SCRIPT: &str = "trap '' HUP INT TERM; read -r child; read -r never; \
            [ -z \"$child\" ] || kill -s KILL -- \"-$child\"; kill -s KILL 0";

        fn spawn() -> io::Result<Self> {
            let mut command = Command::new("/bin/sh");
            command.args(["-c", Self::SCRIPT]);
            command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            command.process_group(0).spawn().map(Self)
        }

        fn group(&self) -> Pid {
            Pid::from_child(&self.0)
        }
    }

    impl Drop for Warden {
        fn drop(&mut self) {
            let _ = kill_process_group(self.group(), Signal::KILL);
            let _ = self.0.wait();
        }
    }

    pub fn spawn(command: &mut Command) -> io::Result<(Child, Fence)> {
        allow_many_pipes();
        // A system without a shell still gets a group, led by the child itself.
        let warden = Warden::spawn().ok();
        let child =
            command.process_group(Pid::as_raw(warden.as_ref().map(Warden::group))).spawn()?;
        if let Some(mut input) = warden.as_ref().and_then(|warden| warden.0.stdin.as_ref()) {
            let _ = writeln!(input, "{}", child.id());
        }
        let fence = Fence { child: Pid::from_child(&child), warden };
        Ok((child, fence))
    }

    /// Each program takes four descriptors, and the usual limit has no room for 400 of them.
    fn allow_many_pipes() {
        const WANTED: u64 = 8192;
        let mut limit = getrlimit(Resource::Nofile);
        if limit.current.is_some_and(|current| current < WANTED) {
            limit.current = Some(limit.maximum.map_or(WANTED, |most| most.min(WANTED)));
            let _ = setrlimit(Resource::Nofile, limit);
        }
    }

    impl Fence {
        pub fn kill_all(&mut self) {
            let _ = kill_process_group(self.child, Signal::KILL);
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
