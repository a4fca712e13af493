//! What the last release stored and sent, in format 3. Player 1 has played 5 and then 9, which is in the link
//! and which Bo has not opened.

use std::rc::Rc;

use model::remote::{Errand, NextStep};

use crate::browser::FriendBrowser;

#[test]
fn a_released_link_opens_in_a_released_game_which_goes_on_to_three() {
    let [host, bo] =
        [include_str!("../samples/v3/friend-host.json"), include_str!("../samples/v3/friend-guest.json")]
            .map(|sample| FriendBrowser(Rc::new(serde_json::from_str(sample).unwrap())));
    let (id, his) = (host.game(), bo.game());
    assert_eq!((host.moves(), bo.moves()), (vec![5, 1, 9], vec![5, 1]));
    assert_eq!(NextStep::of(&host.look(id), false), NextStep::Send(Errand::Move));

    let link = include_str!("../samples/v3/friend-link.txt").trim();
    bo.receive(his, link);
    bo.play(3);
    host.receive(id, &bo.link(his));
    assert_eq!((host.moves(), host.open().data().game.tournament.goal()), (vec![5, 1, 9, 3], 3));

    let watcher = FriendBrowser::default();
    watcher.join(None, link);
    assert_eq!(watcher.moves(), [5, 1, 9]);
}
