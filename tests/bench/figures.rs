//! Medians, spread, and whether a target holds.

/// How often each side is measured. The sides take turns, so that a slow spell of the machine hits all of them.
pub(crate) const ROUNDS: usize = 5;

#[derive(Clone, Default)]
pub(crate) struct Samples(pub Vec<f64>);

impl Samples {
    pub(crate) fn quantile(&self, share: f64) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[((sorted.len() - 1) as f64 * share).round() as usize]
    }

    pub(crate) fn median(&self) -> f64 {
        self.quantile(0.5)
    }

    /// Prints the median, the lowest and the highest.
    pub(crate) fn report(&self, what: &str, unit: &str) {
        let digits = if self.median() < 10.0 { 2 } else { 0 };
        let [median, low, high] = [0.5, 0.0, 1.0].map(|share| self.quantile(share));
        println!("  {what:<58} {median:>9.digits$} {unit} ({low:.digits$} to {high:.digits$})");
    }
}

pub(crate) fn note(what: &str, figure: f64, unit: &str) {
    println!("  {what:<58} {figure:>9.1} {unit}");
}

pub(crate) fn at_least(what: &str, figure: f64, target: f64) {
    println!("  {what:<58} {figure:>9.2} {} at least {target}", verdict(figure >= target));
}

pub(crate) fn at_most(what: &str, figure: f64, target: f64) {
    println!("  {what:<58} {figure:>9.2} {} at most {target}", verdict(figure <= target));
}

fn verdict(holds: bool) -> &'static str {
    if holds { "holds:" } else { "MISSES:" }
}

/// On Linux: the time that a hypervisor has kept from this machine's cores, and all of their time.
pub(crate) fn stolen_ticks() -> Option<(f64, f64)> {
    let stat = std::fs::read_to_string("/proc/stat").ok()?;
    let ticks: Vec<f64> = stat.split_whitespace().skip(1).take(8).filter_map(|it| it.parse().ok()).collect();
    Some((*ticks.get(7)?, ticks.iter().sum()))
}

pub(crate) fn resident_kib(process: &std::process::Child) -> f64 {
    let ps = std::process::Command::new("ps").args(["-o", "rss=", "-p", &process.id().to_string()]).output().unwrap();
    String::from_utf8_lossy(&ps.stdout).trim().parse().unwrap()
}

/// On Linux: the time that all threads of a process have run, in the kernel too.
pub(crate) fn processor_micros(process: u32) -> f64 {
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).unwrap().flatten();
    let times = threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("schedstat")).ok());
    times.filter_map(|line| line.split(' ').next()?.parse::<f64>().ok()).sum::<f64>() / 1000.0
}
