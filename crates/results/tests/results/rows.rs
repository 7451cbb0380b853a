//! Records to CSV and back.

use slidebench_core::Metric;
use slidebench_results::{MemoryKind, ReadError, Reader, Record, Status, Writer, header};

/// No field has its default, and each has another value.
fn full() -> Record {
    Record {
        corpus: "=c".into(),
        id: " a,\"b\"\nc ".into(),
        size: "2x2".into(),
        board: "1 2/0 3".into(),
        goal: "1 2/3 0".into(),
        solver: "NA".into(),
        repeat: 2,
        status: Status::GaveUp,
        length: Some(1),
        optimal_length: Some(3),
        moves: "r".into(),
        wall_ns: Some(4),
        cpu_ns: Some(5),
        peak_bytes: Some(6),
        table_bytes: Some(7),
        expanded: Some(8),
        generated: Some(9),
        peak_states: Some(10),
        message: "-why".into(),
        guarantee: "within-2".into(),
        threads: Some(11),
        start_heuristic: Some(0.125),
        memory_kind: Some(MemoryKind::Heap),
        time_limit_ns: Some(12),
        instance: 13,
        metric: Metric::Inverse,
        cost: Some(1.0 / 3.0),
        optimal_cost: Some(14.0),
        reexpanded: Some(15),
        necessary: Some(16),
        incumbents: "17:18 19:0.5".into(),
        extra: "-x=20".into(),
        label: "@new".into(),
        reference_length: Some(21),
    }
}

fn csv(records: &[Record]) -> String {
    let mut writer = Writer::new(Vec::from(header()));
    records.iter().for_each(|record| writer.write(record).unwrap());
    String::from_utf8(writer.finish().unwrap()).unwrap()
}

fn read(csv: impl AsRef<[u8]>) -> Result<Vec<Record>, ReadError> {
    let mut reader = Reader::new(csv.as_ref())?;
    std::iter::from_fn(|| reader.next_record().map(Option::<&_>::cloned).transpose()).collect()
}

#[test]
fn every_column_reads_back_and_no_cell_is_a_formula() {
    let text = csv(&[full()]);
    let ending =
        ",0.125,heap,12,13,inverse,0.3333333333333333,14,15,16,17:18 19:0.5,'-x=20,'@new,21\n";
    assert!(
        text.ends_with(ending) && text.contains("\n'=c,") && text.contains(",'-why,"),
        "{text}"
    );
    assert_eq!(read(text).unwrap(), [full()]);
    assert_eq!(read(header()).unwrap(), []);
}

#[test]
fn the_columns_of_format_2_keep_their_names_and_places() {
    let released = "corpus,id,size,board,goal,solver,repeat,status,length,optimal_length,moves,\
        wall_ns,cpu_ns,peak_bytes,table_bytes,expanded,generated,peak_states,message,guarantee,\
        threads,start_heuristic,memory_kind,time_limit_ns,instance,metric,cost,optimal_cost,\
        reexpanded,necessary,incumbents,extra,label,reference_length";
    assert!(header().starts_with(released), "{}", header());
}

#[test]
fn a_cost_is_an_amount_under_every_metric_and_an_endless_estimate_is_unknown() {
    let row = |metric, column, cell| {
        let names = format!("corpus,id,board,goal,solver,status,metric,{column}");
        read(format!("{names}\nc,1,1 2/0 3,1 2/3 0,bfs,solved,{metric},{cell}\n"))
    };
    for metric in Metric::ALL {
        for cell in ["NaN", "inf", "-3", "1e308"] {
            for column in ["cost", "optimal_cost"] {
                let error = row(metric, column, cell).unwrap_err().to_string();
                assert!(
                    error.starts_with(&format!("line 2: column {column}: {cell:?}")),
                    "{error}"
                );
            }
        }
        assert_eq!(row(metric, "start_heuristic", "inf").unwrap()[0].start_heuristic, None);
    }
}

#[test]
fn a_file_that_a_spreadsheet_saved_reads_the_same() {
    let record = Record { id: "é".into(), ..full() };
    let saved = csv(std::slice::from_ref(&record)).replace(',', " ; ").replace('\n', "\r\n");
    let saved =
        saved.replace("; 0.", "; 0,").replace("; 4 ;", ";4,00;").replace("cpu_ns", "CPU ns");
    let saved = format!("\u{feff}My results\r\n;;\r\n{}", saved.trim_end());
    let utf16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(utf16).unwrap(), [record]);
}

#[test]
fn format_1_gets_costs_and_only_built_in_solvers_are_believed() {
    let row = |ending: &str| {
        let names = "corpus,id,board,goal,status,length,solver,guarantee,threads,optimal_length";
        let record = &read(format!("{names}\nc,1,1 2/0 3,1 2/3 0,solved,3,{ending}\n")).unwrap()[0];
        assert_eq!((record.metric, record.cost), (Metric::Unit, Some(3.0)));
        record.optimal_cost
    };
    assert_eq!(row("astar:manhattan,shortest,1,"), Some(3.0));
    assert_eq!(row("greedy:manhattan,none,1,1"), Some(1.0));
    for unchecked in ["mine,shortest,1,", "astar,shortest,,", "astar:weight=2,within-2,1,"] {
        assert_eq!(row(unchecked), None, "{unchecked}");
    }
}

#[test]
fn a_stray_quote_is_never_taken_for_a_cut() {
    let plain = Record { id: "1".into(), ..full() };
    let text = csv(&[plain.clone(), plain.clone(), plain]);
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    for (quoted, line) in [(&[1][..], 2), (&[3], 4), (&[1, 3], 2)] {
        let quote = |index| if quoted.contains(&index) { "\"" } else { "" };
        let damaged: String = (0..4).flat_map(|index| [quote(index), lines[index]]).collect();
        let mut reader = Reader::new(damaged.as_bytes()).unwrap();
        let error = loop {
            match reader.next_whole_record() {
                Ok(record) => assert!(record.is_some(), "rows were dropped: {damaged}"),
                Err(error) => break error.to_string(),
            }
        };
        assert!(error.starts_with(&format!("line {line}: a stray quote")), "{error}");
    }
}
