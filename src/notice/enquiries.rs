//! Answers a member who has asked for a mail.

use super::excerpt::{Extent, LadderCutter};
use crate::club::{GameId, Member, MemberId, Name, Purpose};
use crate::intent::{Difference, Enquiry, Worded};
use crate::notice::{
    Exchange, GameNews, LadderNews, MemberSketch, Notice, TournamentNews, attention, excerpt,
};
use crate::referee::{Error, Fault, Tx, games, ladder, members, tournaments, views};

pub fn answer(exchange: &mut Exchange<'_>, id: MemberId, enquiry: Enquiry) -> Result<(), Error> {
    let tx = &exchange.tx;
    let notice = match enquiry {
        Enquiry::Board(game) => about_game(tx, id, game, GameNews::Shown)?,
        Enquiry::ListConditions(game) => about_game(tx, id, game, GameNews::Listed)?,
        Enquiry::Where(game, sought) => about_game(tx, id, game, GameNews::Where(sought))?,
        Enquiry::Pgn(game) => {
            let pgn = views::pgn(tx, &[games::named(tx, game)?], false)?;
            about_game(tx, id, game, GameNews::Pgn(pgn))?
        }
        Enquiry::AllPgn => {
            let own = games::all_of(tx, id)?;
            Notice::Archive {
                count: own.len(),
                pgn: views::pgn(tx, &own, true)?,
            }
        }
        Enquiry::Games => overview(tx, &tx.member(id)?)?,
        Enquiry::Rules => Notice::Rules(tx.club().rules.numbers()),
        Enquiry::Honours => Notice::Honours(views::honours(tx)?),
        Enquiry::Events => {
            let own =
                views::tournaments(tx, |own| own.winners.is_none() && views::concerns(own, id))?;
            Notice::Events(
                own.into_iter()
                    .map(|view| excerpt::tournament(&excerpt::under_way(view), id))
                    .collect(),
            )
        }
        Enquiry::Ratings => Notice::Ratings(
            views::ratings(tx)?
                .into_iter()
                .filter(|line| line.games > 0 || line.member.id == id)
                .collect(),
        ),
        Enquiry::Help => Notice::Help,
        Enquiry::Pass { purpose, renew } => pass(exchange, id, purpose, renew)?,
        Enquiry::Ladder => {
            let view = views::ladder(tx, ladder::season(tx, None)?)?;
            Notice::Ladder {
                view: LadderCutter::new(view, &[]).for_reader(id, Extent::Whole),
                event: LadderNews::Shown,
            }
        }
        Enquiry::Tournament(competition) => {
            let tournament = tournaments::by_id(tx, competition)?;
            let view = Box::new(views::tournament(tx, &tournament)?);
            Notice::of_tournament(&tournament, TournamentNews::Shown(view))
        }
        Enquiry::Members => {
            members::check_organiser(&tx.member(id)?)?;
            Notice::Roster(members::active(tx)?.into_iter().map(sketch).collect())
        }
        Enquiry::Status => {
            members::check_organiser(&tx.member(id)?)?;
            Notice::Status(attention::gather(exchange)?)
        }
    };
    Ok(exchange.send(id, notice)?)
}

fn about_game(
    tx: &Tx<'_>,
    reader: MemberId,
    game: GameId,
    event: GameNews,
) -> Result<Notice, Error> {
    let view = Box::new(views::own_game(tx, &games::named(tx, game)?, reader)?);
    Ok(Notice::Game {
        view,
        event,
        question: None,
    })
}

fn overview(tx: &Tx<'_>, member: &Member) -> Result<Notice, Fault> {
    Ok(Notice::Games {
        games: views::game_lines(tx, member.id)?,
        fixtures: views::fixtures(tx, member.id)?,
        invited_by: views::inviters(tx, member.id)?,
        leave: member.leave.coming(tx.now()).collect(),
        left: views::leave(tx, member).left.into_iter().collect(),
    })
}

fn pass(
    exchange: &mut Exchange<'_>,
    id: MemberId,
    purpose: Purpose,
    renew: bool,
) -> Result<Notice, Fault> {
    if renew {
        members::revoke_pass(&mut exchange.tx, id, purpose)?;
    }
    Ok(Notice::Pass {
        purpose,
        count: exchange.tx.member(id)?.passes.count(purpose),
        is_renewed: renew,
        issued_at: exchange.tx.moment().wall_clock,
    })
}

fn sketch(member: Member) -> (Name, Worded<MemberSketch>) {
    let sketch = MemberSketch {
        id: member.id,
        details: Difference::from_blank(&member),
    };
    (member.name, Worded::Typed(sketch))
}
