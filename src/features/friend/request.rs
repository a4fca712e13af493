//! What the page asks of the [`Hub`]. Each is one change to the session.

use std::rc::Rc;

use connection::Report;
use model::{
    changes::{
        Action, ChangeError,
        friend::{Edit, Invite, Join, NameInviter},
    },
    id::Id,
    remote::{self, Input, Link, Motion, Opened, ProtocolError, Reaction, RemoteGame, seats},
    save::{Change, Transaction},
};
use rules::Seat;

use super::hub::{Followed, Hub};

#[derive(Clone, Debug, PartialEq)]
pub enum HubRequest {
    /// The stored data may have changed.
    Look,
    /// The worker has something to say.
    Hear(Report),
    /// Makes the invitation of the game on the board.
    Invite,
    /// The page's address has this fragment.
    Open(Rc<str>),
    /// Takes the free seat of the link that was opened, under this name.
    Join(String),
    NameInviter(String),
    /// The player has passed on the link of the game on the board.
    Sent,
    /// Leaves the link that was opened alone.
    Cancel,
    Vote(Motion, bool),
    React(Reaction),
    AskForSeat(Seat),
    AnswerForSeat(bool),
}

/// What came of opening a link, if it does not wait for a name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opening {
    /// Its game is on the board. A move link was sent to this seat.
    Seated(Opened, Option<Seat>),
    /// It is the address of the game that was on the board already.
    Returned(Opened),
    /// The inviter has ended its game, before anyone joined.
    Withdrawn,
    CutShort,
    /// The player here has ended its game.
    Ended,
    Refused(ProtocolError),
    Failed(ChangeError),
}

pub struct Serve<'a>(pub &'a mut Hub, pub HubRequest);

impl Change for Serve<'_> {
    type Output = Option<Opening>;
    type Error = ChangeError;

    fn apply(self, tx: &mut Transaction) -> Result<Option<Opening>, ChangeError> {
        let Self(hub, request) = self;
        let id = tx.data().game.id;
        let mut opening = None;
        match request {
            HubRequest::Look => {}
            HubRequest::Hear(report) => hub.hear(tx, report),
            HubRequest::Invite => Invite(hub.seed()?).apply(tx)?,
            HubRequest::Open(fragment) => opening = open(hub, tx, &fragment)?,
            HubRequest::Join(name) => opening = join(hub, tx, Some(name), Opened::News, None)?,
            HubRequest::NameInviter(name) => NameInviter(name).apply(tx)?,
            HubRequest::Sent => Edit(id, remote::note_link_sent).apply(tx)?,
            HubRequest::Cancel => hub.visit = None,
            HubRequest::Vote(motion, is_for) => {
                Edit(id, |game: &mut RemoteGame| game.vote(motion, is_for)).apply(tx)??
            }
            HubRequest::React(reaction) => hub.step(tx, id, Input::React(reaction)),
            HubRequest::AskForSeat(seat) => Edit(id, |game: &mut _| seats::ask_for(game, seat)).apply(tx)?,
            HubRequest::AnswerForSeat(is_allowed) => {
                Edit(id, |game: &mut _| seats::answer(game, is_allowed)).apply(tx)?
            }
        }
        // If the seat has been taken meanwhile, join as a watcher, which needs no name.
        if hub.visit.as_ref().is_some_and(|visit| !seats::is_free(&visit.remote)) {
            opening = join(hub, tx, None, Opened::News, None)?;
        }
        if hub.visit.take_if(|visit| seats::is_withdrawn(&visit.remote)).is_some() {
            opening = Some(Opening::Withdrawn);
        }
        hub.look(tx);
        Ok(opening)
    }
}

fn open(hub: &mut Hub, tx: &mut Transaction, fragment: &str) -> Result<Option<Opening>, ChangeError> {
    hub.visit = None;
    let Ok(link) = Link::read(fragment) else { return Ok(Some(Opening::CutShort)) };
    hub.look(tx);
    if let Some((&id, _)) = hub.games.iter().find(|(_, game)| *game.remote.invitation() == link.invitation) {
        return resume(tx, id, &link).map(Some);
    }
    let mut remote = seats::watch(link.invitation.clone(), hub.seed()?);
    let opened = match link.open(&mut remote) {
        Ok(opened) => opened,
        Err(refusal) => return Ok(Some(Opening::Refused(refusal))),
    };
    let is_free = seats::is_free(&remote);
    let addressee = link.addressee(&remote);
    hub.visit = Some(Followed::new(remote, hub.seed()?));
    if is_free { Ok(None) } else { join(hub, tx, None, opened, addressee) }
}

fn resume(tx: &mut Transaction, id: Id, link: &Link) -> Result<Opening, ChangeError> {
    if tx.data().is_ended(id) {
        return Ok(Opening::Ended);
    }
    let (opened, addressee) =
        Edit(id, |game: &mut RemoteGame| (link.open(game), link.addressee(game))).apply(tx)?;
    match opened {
        Ok(opened @ (Opened::Invitation | Opened::Bookmark)) if id == tx.data().game.id => {
            Ok(Opening::Returned(opened))
        }
        Ok(opened) => {
            Action::Resume(id).apply(tx)?;
            Ok(Opening::Seated(opened, addressee))
        }
        Err(refusal) => Ok(Opening::Refused(refusal)),
    }
}

fn join(
    hub: &mut Hub,
    tx: &mut Transaction,
    name: Option<String>,
    opened: Opened,
    addressee: Option<Seat>,
) -> Result<Option<Opening>, ChangeError> {
    let remote = hub.visit.as_ref().ok_or(ChangeError::NotNow)?.remote.clone();
    let has_form = name.is_some();
    let opening = match (Join { remote, name }).apply(tx) {
        Ok(()) => Opening::Seated(opened, addressee),
        // The visit stays, so that the player can try another name.
        Err(error) if has_form => return Err(error),
        Err(error) => Opening::Failed(error),
    };
    hub.visit = None;
    Ok(Some(opening))
}
