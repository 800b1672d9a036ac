//! What mail programs wrap around a reply.

use super::*;
use crate::mail::MARKER;

/// Each holds `{}` where the writer types, and commands in its history.
const TEXT_REPLIES: &[&str] = &[
    // Gmail, wrapped and in Russian.
    "{}\n\nOn Mon, 4 Jan 2027 at 09:00, Example Chess Club <\nchess@club.example> wrote:\n\n> resign\n> d4",
    "{}\n\nпн, 4 янв. 2027 г. в 09:00, Club <chess@club.example>:\n\nresign\nd4",
    // Apple Mail.
    "{}\n\nSent from my iPad\n\n> On 4 Jan 2027, at 09:00, Club <chess@club.example> wrote:\n>\n> resign",
    "Sent from my iPad\n{}\n\n> On 4 Jan 2027, at 09:00, Club <chess@club.example> wrote:\n>\n> resign",
    // Outlook.
    "{}\n\nFrom: Club <chess@club.example>\nSent: 04 January 2027 09:00\nTo: Pat\nSubject: Game 17\n\nresign",
    "{}\n\nVon: Club\nGesendet: Montag, 4. Januar 2027 09:00\nAn: Pat\nBetreff: Game 17\n\nresign",
    "{}\n\nFeladó: Club\nElküldve: 2027. január 4. 9:00\nCímzett: Pat\n\nresign",
    "{}\n________________________________\nFrom: Club\nSent: Monday\n\nresign",
    "{}From: Club <chess@club.example>Sent: 04 January 2027 09:00To: Pat\nresign",
    // Yahoo and Samsung, which lose line breaks.
    "{}    On Monday, 4 January 2027 at 09:00:00 GMT, Club <chess@club.example> wrote:  resign\nd4",
    "{}Sent from my Galaxy\n-------- Original message --------From: Club Date: 04/01/2027 09:00\nresign",
    // BT and T-Online.
    "{}\n\n------ Original Message ------\nresign\nd4",
    "{}\n\n-----Original-Nachricht-----\nBetreff: Game 17\n\nresign",
    // Thunderbird and mutt, with the answer below or inside the quote.
    "On 04/01/2027 09:00, Club wrote:\n> resign\n> d4\n\n{}\n\n-- \nPat",
    "Hello,\n\nOn Mon, Jan 04, 2027, Club wrote:\n> resign\n{}\n> d4\n\nPat",
    "> resign\n> -- \n> The club\n\n{}",
    // Forwards.
    "{}\n\n---------- Forwarded message ---------\nFrom: Tom <tom@example.org>\n\nresign",
    "{}\n\nBegin forwarded message:\n\nresign",
];

const HTML_REPLIES: &[&str] = &[
    r#"<div>{}</div><div class="gmail_signature">Pat</div><div class="gmail_quote"><div class="gmail_attr">
       On Mon, Club &lt;chess@club.example&gt; wrote:</div><blockquote class="gmail_quote">d4</blockquote></div>"#,
    r#"<div class="gmail_quote"><div class="gmail_attr">On Mon, Club wrote:</div>
       <blockquote class="gmail_quote">resign</blockquote><div>{}</div></div>"#,
    r#"<body>{}<br><div>Sent from my iPhone</div><blockquote type="cite">On 4 Jan 2027, Club wrote:</blockquote>
       <blockquote type="cite"><p>resign</span></p>d4</blockquote></body>"#,
    r#"<p class=MsoNormal>{}<o:p></o:p></p><div style="border:none;border-top:solid #E1E1E1 1.0pt">Club</div><p>d4"#,
    r#"<div>{}</div><div id="appendonsend"></div><hr><div>resign</div>"#,
    r#"<div>{}</div><div id="x_divRplyFwdMsg">Club</div><div>resign</div>"#,
    r#"<div>{}</div><div class="ydp1a2byahoo_quoted"><div>resign</div></div>"#,
    r#"<div>{}<div name="quote"><div>Gesendet: Montag</div><div>resign</div></div></div>"#,
    r#"<div class="moz-cite-prefix">On 04/01/2027 09:00, Club wrote:</div><blockquote type="cite">d4</blockquote>
       <p>{}</p><pre class="moz-signature">-- <br>Pat</pre>"#,
    r#"<title>d4</title><style>resign</style><!-- c4 --><p>{}<p><div hidden>d3</div><div type="cite">c3</div>"#,
];

#[test]
fn only_what_was_typed_is_read() {
    for (kind, replies) in [("text/plain", TEXT_REPLIES), ("text/html", HTML_REPLIES)] {
        let line_break = if kind == "text/html" { "<br>" } else { "\n" };
        let letter = ["Dear Tom,", "", "Nf3", "", "Regards", "Pat"].join(line_break);
        for (typed, expected) in [("Nf3", "Nf3"), (&letter, "Nf3"), ("", NOTHING)] {
            for body in replies {
                check(kind, expected, &[&body.replace("{}", typed)]);
            }
        }
    }
}

#[test]
fn a_signature_is_asked_about_and_gives_no_command() {
    for (kind, body) in [
        ("text/plain", "Nf3\n\n-- \nPat\nresign"),
        (
            "text/html",
            r#"<div>Nf3</div><div class="gmail_signature">resign</div>"#,
        ),
        (
            "text/html",
            r#"<p>Nf3</p><pre class="moz-signature">resign</pre>"#,
        ),
    ] {
        let mail = reply(kind, body);
        assert_eq!([does(&mail), proposes(&mail)], [NOTHING, "Nf3"], "{body}");
    }
}

#[test]
fn words_that_are_struck_out_are_never_done() {
    let history = r#"<div style="border:none;border-top:solid #E1E1E1 1.0pt"><p><b>From:</b> Club</p></div><p>Game 17"#;
    let history_as_text =
        "\n\nFrom: Club <chess@club.example>\nSent: 04 January 2027 09:00\nTo: Pat\n\nGame 17";
    for struck in [
        "<s>resign</s>",
        "<del>resign</del>",
        r#"<span style="text-decoration: line-through">resign</span>"#,
    ] {
        let (text, html) = (
            format!("resign{history_as_text}"),
            format!("<p>{struck}</p>{history}"),
        );
        assert_eq!(
            does(&multipart(
                "alternative",
                &[("text/plain", &text), ("text/html", &html)]
            )),
            NOTHING,
            "{html}"
        );
        htmls_do(NOTHING, &[&html]);
    }
    assert_eq!(proposes(&reply("text/html", "<p>Nf3<p><s>d4</s>")), "Nf3");
}

#[test]
fn indented_words_are_not_taken_for_a_quote() {
    let indent = r#"<blockquote style="margin:0 0 0 40px;border:none;padding:0px">"#;
    htmls_do(
        NOTHING,
        &[
            &format!("e4{indent}only an idea</blockquote>"),
            &format!("{indent}resign</blockquote>"),
        ],
    );
    assert_eq!(
        proposes(&reply("text/html", &format!("{indent}e4</blockquote>"))),
        "e4"
    );
}

#[test]
fn our_own_mail_is_known_with_no_mark_of_quoting() {
    let ours = format!("{MARKER} Example Chess Club\n\nresign\nd4");
    texts_do("e4", &[&format!("e4\n\n{ours}")]);
    let mail = text(&ours);
    assert_eq!(mail.words.text(), "");
}

#[test]
fn the_wrapped_end_of_a_quoted_line_is_not_played() {
    texts_do(
        NOTHING,
        &[
            "> I looked at all sorts of things for a while, and in the end I did not play\ne4\n> after all.",
        ],
    );
}

#[test]
fn ten_days_is_a_command_unless_it_is_part_of_a_quote() {
    texts_do(
        "still",
        &[
            ">10 days",
            "> 10 days",
            ">10 days\n\nOn Monday, Club wrote:\n> resign",
            ">10 days\n> resign",
        ],
    );
    htmls_do(
        "still",
        &["<p>&gt;10 days</p><blockquote>resign</blockquote>"],
    );
    texts_do(
        NOTHING,
        &["> You have\n> 10 days\n> left", ">You have\n>10 days"],
    );
}
