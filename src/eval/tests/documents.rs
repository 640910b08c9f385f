//! JSON documents, and the places that their values point to.

use super::host::Setup;
use crate::eval::*;

const SETUP: Setup = Setup {
    locals: "heredoc = <<-EOT\n  {\"a\": [1, \"${var.a}-x\"],\n   \"b\": ${jsonencode({ c = 2 })}}\nEOT\n\
             quoted = \"{\\\"a\\\": \\\"\\u00e9\\\"}\"\n",
    files: &[("a.json", "{ \"a\": [true] }\n"), ("a.tftpl", "{\"a\": \"${v}\", \"b\": []}")],
    is_for_deployment: false,
    watched: &["[true]"],
};

#[test]
fn a_heredoc_with_holes_is_read_as_a_document() {
    SETUP.run(|host| {
        let document = document_of(&host.value("local.heredoc"), host).unwrap();
        let list = document.get("a").unwrap();
        assert_eq!(host.source(list.slot), "\"a\": [1, \"${var.a}-x\"]");
        assert_eq!(host.source(list.items().unwrap()[0].origin), "1");
        assert!(list.items().unwrap()[1].is_unknown());
        assert_eq!(host.source(document.get("b").unwrap().origin), "{ c = 2 }");
    });
}

#[test]
fn text_that_an_unknown_value_could_reshape_is_no_document() {
    SETUP.run(|host| {
        for text in
            ["\"[1%{ if var.a }, 2%{ endif }]\"", "\"[1${var.a}]\"", "\"{\\\"${var.a}\\\": 1}\"", "\"[1\"", "var.a"]
        {
            assert!(document_of(&host.value(text), host).is_none(), "{text}");
        }
    });
}

#[test]
fn decoded_values_point_into_the_file_or_the_string() {
    SETUP.run(|host| {
        let from_file = host.value("jsondecode(file(\"${path.module}/a.json\")).a");
        assert_eq!(host.source(from_file.origin), "[true]");
        assert_eq!(from_file.origin.unwrap().form, Form::Text(Spelling::Verbatim));
        assert!(!from_file.marks.watched().is_empty());
        let from_string = host.value("jsondecode(local.quoted).a");
        assert_eq!((from_string.as_str(), host.source(from_string.origin)), (Some("é"), "\\\"\\u00e9\\\""));
    });
}

#[test]
fn a_template_file_keeps_its_pieces() {
    SETUP.run(|host| {
        let call = "templatefile(\"a.tftpl\", { v = var.a })";
        let rendered = host.value(call);
        assert_eq!(host.source(rendered.origin), call);
        assert_eq!(host.source(document_of(&rendered, host).unwrap().get("b").unwrap().slot), "\"b\": []");
    });
}
