//! The peak memory of a solver, from `getrusage`.

/// The most KiB that any child held at once, of those that this process has waited for.
///
/// The shell that waited for the solver turns into the jury by `exec`, and on Linux that
/// keeps the record. So the solver's parent is a small one, as it must be: a child starts
/// with the peak of its parent. From macOS 13 on, `exec` starts a new record, so this is 0.
#[cfg(any(target_os = "linux", target_os = "macos"))]
pub fn peak_of_children() -> Option<u64> {
	use std::ffi::{c_int, c_long};

	/// C's `struct rusage`.
	#[repr(C)]
	#[derive(Default)]
	struct Usage {
		times: [c_long; 4],
		peak: c_long,
		counters: [c_long; 13],
	}
	extern "C" {
		fn getrusage(who: c_int, usage: *mut Usage) -> c_int;
	}
	const CHILDREN: c_int = -1;
	const UNITS_PER_KIB: u64 = if cfg!(target_os = "macos") { 1024 } else { 1 };

	let mut usage = Usage::default();
	// SAFETY: the call writes one `struct rusage`, and `usage` has its size and layout.
	let status = unsafe { getrusage(CHILDREN, &mut usage) };
	(status == 0).then_some(usage.peak as u64 / UNITS_PER_KIB)
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub fn peak_of_children() -> Option<u64> {
	None
}
