use super::*;
use crate::eval::{parse_json, to_json};

/// The cases, each with a normaliser, the written JSON and the stored JSON. A `!` marks a value that is altered and not
/// just respelled.
const CASES: &str = r#"
lower "Billing-Read" "billing-read"
upper "ab" "AB"
trim "key\n" "key"
no-final-dot "example.com." "example.com"
mac-lower "00-00-5E-00-53-AB" "00:00:5e:00:53:ab"
mac-lower "0000.5e00.53cd" "00:00:5e:00:53:cd"
mac-lower "00005E0053AB" "00005E0053AB"
mac-lower "0:0:5E:0:53:AB" "0:0:5E:0:53:AB"
mac-lower "00-00:5E-00-53-AB" "00-00:5E-00-53-AB"
mac-upper "00:00:5e:00:53:ab" "00:00:5E:00:53:AB"
ip-address "2001:0DB8:0:0::1/64" "2001:db8::1/64"
seconds "12h" "43200"
seconds "30d" "2592000"
seconds "1.5h" "5400"
seconds "1d2h" "1d2h"
seconds 3600 3600
go-duration "240h" "240h0m0s"
go-duration-short "120s" "2m"
go-duration-short "3605s" "1h0m5s"
go-duration-short "60m" "1h"
go-duration-short "90m" "1h30m"
prometheus-duration "168h" "1w"
prometheus-duration "240h" "10d"
prometheus-duration "90m" "1h30m"
quantity 0.5 "500m"
quantity "1024Mi" "1Gi"
quantity "1.5Gi" "1536Mi"
quantity "1.7Gi" "1825361100800m"
quantity 1000 "1k"
quantity "1000m" "1"
quantity 2 2
quantity "0.0001" "0.0001"
sql-timestamp "2031-01-01T02:00:00+02:00" "2031-01-01 00:00:00+00"
compact-json "{\"b\":1,\"a\":2}" "{\"a\":2,\"b\":1}"
number "10" 10
number "010" "010"
ruby-integer "-1" -1
ruby-integer "010" !8
ruby-integer 2.5 !2
ruby-integer "08" "08"
boolean "true" true
string 1 "1"
comma-list "a,b" ["a","b"]
list {"a":1} [{"a":1}]
only-element ["a"] "a"
sorted ["b","a"] ["a","b"]
nested-keys {"a.b":1,"a":{"c":2}} {"a":{"b":1,"c":2}}
oneflow-7-layout {"roles":[{"vm_template_contents":"A=1\nA=2\nNIC=[B=\"x\",\nC=2]"}]} {"roles":[{"template_contents":{"A":["1","2"],"NIC":[{"B":"x","C":"2"}]},"template_id":0,"type":"vm"}]}
"#;

#[test]
fn each_normaliser_gives_what_its_server_stores() {
    for case in CASES.trim().lines() {
        let [name, written, expected] = case.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{case}") };
        let stored = match Normaliser::named(name).unwrap().apply(&parse_json(written).unwrap()) {
            None => written.to_owned(),
            Some(Normalised::Altered(value)) => format!("!{}", to_json(&value).unwrap()),
            Some(Normalised::Respelled(value) | Normalised::Migrated(value, _)) => to_json(&value).unwrap(),
        };
        assert_eq!(stored, expected, "{case}");
    }
    for name in Normaliser::names() {
        assert!(CASES.contains(&format!("\n{name} ")), "{name} has no case");
    }
}
