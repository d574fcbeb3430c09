//! A small seeded slice of the Basin survey, without its timings.

#[path = "../examples/survey_basin/audit.rs"]
mod audit;
#[path = "../examples/survey_basin/report.rs"]
mod report;
#[path = "../examples/survey_basin/sample.rs"]
mod sample;
#[path = "../examples/survey_basin/targets.rs"]
mod targets;

#[test]
fn the_generator_meets_its_targets() {
    let mut report = report::Report::default();
    targets::measure(&mut report, &mut sample::Sampler::new(2), 500);
    assert!(report.misses.is_empty(), "{:#?}", report.misses);
}
