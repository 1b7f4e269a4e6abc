//! Any payload under a good checksum is refused, or gives lists that merge lawfully and can be saved and answered.
#![no_main]

use forkcast::formats::link;
use forkcast::list::List;
use forkcast::list::entry::Entry;
use forkcast::list::example::Example;
use forkcast::list::time::Moment;
use forkcast::scoring::answer::Answer;

fn merged(first: &List, second: &List) -> String {
    let mut list = first.clone();
    list.merge(second);
    link::encode(&list)
}

libfuzzer_sys::fuzz_target!(|payload: &[u8]| {
    let sent =
        [1, 2, 3, 4].into_iter().filter_map(|version| link::decode(&link::seal(version, payload)).ok()).flatten();
    let lists: Vec<List> = sent.map(|sent| sent.list).filter(|list| link::check_counters(list).is_ok()).collect();
    for list in &lists {
        let ours = Example::Lunch.list(list.id, 0);
        for other in lists.iter().map(|other| List { id: list.id, ..other.clone() }).chain([ours]) {
            let fragment = merged(list, &other);
            assert_eq!(fragment, merged(&other, list));
            let mut saved = link::decode_own(&fragment).expect("a merged list must open again");
            assert_eq!(merged(&saved, list), fragment);
            let answer = Answer::new(&saved, Moment(30_000_000), None);
            answer.remarks();
            answer.road();
            link::decode(&link::shorten(&[(&saved, &answer)], 80).0).expect("a part must open");
            saved.take_in(&other);
            saved.add(vec![Entry::default()], 0);
            link::decode_own(&link::encode(&saved)).expect("an edited list must open again");
        }
    }
});
