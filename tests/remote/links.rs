//! Invitations and move links, as chat and mail pass them on.

use model::{
    remote::{Cipher, FriendLinkError, Invitation, LINK_LIMIT, Link, Opened},
    tournament::Phase,
};
use rules::{Rules, Seat};

use crate::{
    support::{ADDRESS, FriendScreen, concede, pair, relay},
    wire::{WireAct, WireMessage, tell},
};

const RELEASED: &str = "classic-bee-000102030405060708090a0b0c0d0e0f";

fn fragments() -> [String; 4] {
    let ann = FriendScreen::inviting("Ann", Rules::Vanishing, Seat::Sunflower);
    [
        Link::inviting("", ann.game.invitation()),
        ann.link()[ADDRESS.len()..].into(),
        format!("#friend={RELEASED}"),
        Link::inviting("", FriendScreen::inviting_to(1, "Ann", Rules::Classic, Seat::Bee).game.invitation()),
    ]
}

#[test]
fn a_link_opens_whatever_is_glued_to_its_end() {
    let endings = [
        ">",
        "%3E",
        "?fbclid=x",
        "&utm_source=a-b",
        "thanks",
        "face",
        "🐝",
        "%F0%9F%90%9D",
        ").",
        "'",
        "/",
        "%20",
        ".com",
    ];
    for fragment in fragments() {
        let link = Link::read(&fragment).unwrap();
        for ending in endings {
            assert_eq!(
                Link::read(&format!("{}{ending}", fragment.replace('=', "%3D"))).as_ref(),
                Ok(&link),
                "{ending}"
            );
        }
    }
}

#[test]
fn a_link_that_is_cut_short_or_lacks_a_character_says_so() {
    for fragment in fragments() {
        for end in 0..fragment.len() {
            assert_eq!(Link::read(&fragment[..end]), Err(FriendLinkError));
            assert_eq!(
                Link::read(&format!("{}é{}", &fragment[..end], &fragment[end + 1..])),
                Err(FriendLinkError)
            );
        }
    }
}

/// Worked out apart from this crate, with Python's `hmac`. A change would strand every link sent.
#[test]
fn the_topic_and_the_ids_come_from_the_link_by_hkdf() {
    let cipher = Cipher::new(&Invitation::read(&RELEASED.to_uppercase()).unwrap());
    assert_eq!(cipher.topic(), "bee-and-sunflower/8bb5c204852c9685c27637753c9bd40b");
    assert_eq!([cipher.game_id().0, cipher.result_id(1).0], [0x81cf_be18_7152_d340, 0xedd1_807d_b352_4831]);
}

#[test]
fn a_message_shows_no_name_and_opens_only_unchanged() {
    let cipher = Cipher::new(&Invitation::read(RELEASED).unwrap());
    let sealed = cipher.seal(b"Annabel").unwrap();
    assert!(cipher.open(&sealed).is_some() && !sealed.windows(4).any(|bytes| bytes == b"Anna"));
    for index in 0..sealed.len() {
        let mut changed = sealed.clone();
        changed[index] ^= 1;
        assert_eq!(cipher.open(&changed), None);
    }
}

#[test]
fn an_old_link_or_ones_own_changes_nothing_and_says_so() {
    let mut ann = FriendScreen::inviting("Ann", Rules::Classic, Seat::Bee);
    ann.play(5).unwrap();
    let (first, mut bo) = (ann.link(), FriendScreen::watching("Bo", ann.game.invitation()));
    assert_eq!((bo.open(&first), bo.sit("Bo"), bo.play(1)), (Ok(Opened::News), Ok(()), Ok(())));
    assert_eq!(ann.open(&bo.link()), Ok(Opened::News));
    let before = [ann.game.clone(), bo.game.clone()];
    assert_eq!([ann.open(&first), bo.open(&first)], [Ok(Opened::Own), Ok(Opened::Old)]);
    assert_eq!([ann.game, bo.game], before);
}

#[test]
fn every_link_of_an_ultimate_tournament_is_short_and_has_no_long_run() {
    let [first, second] = ["🐝".repeat(31) + "a", "b".to_owned() + &"🌻".repeat(31)];
    let mut ann = FriendScreen::inviting(&first, Rules::Ultimate, Seat::Bee);
    let mut bo = FriendScreen::joining(&second, ann.game.invitation());
    let mut random = fastrand::Rng::with_seed(3);
    let mut broken = 0;
    bo.open(&ann.send()).unwrap();
    while ann.record.is_empty() {
        ann.open(&bo.send()).unwrap();
        ann.go_on();
        if let Some(square) = random.choice(Vec::from_iter(ann.tournament().round().legal())) {
            // It is refused when the friend is to move.
            _ = ann.play(square.into());
        }
        std::mem::swap(&mut ann, &mut bo);
        let link = bo.link();
        assert!(link.len() < LINK_LIMIT && link.split('-').all(|run| run.len() <= 301), "{link}");
        broken += usize::from(link.contains(".-"));
    }
    assert!(broken > 0);
    let mut cy = FriendScreen::watching("Cy", ann.game.invitation());
    cy.open(&format!("{ADDRESS}{}", Link::bookmark(&ann.game).unwrap())).unwrap();
    assert!(matches!(cy.phase(), Phase::Champion(_)));
}

#[test]
fn a_link_is_found_inside_a_message() {
    for fragment in fragments() {
        let text = format!(
            "Your go! #friendly {ADDRESS}{} and {ADDRESS}{fragment}\nSent from my phone",
            &fragment[..20]
        );
        assert_eq!(Link::find(&text), Some(&*fragment));
    }
    assert_eq!(Link::find(ADDRESS), None);
}

#[test]
fn the_invitation_says_how_long_a_tournament_is() {
    for goal in 1..=3 {
        let mut ann = FriendScreen::inviting_to(goal, "Ann", Rules::Classic, Seat::Bee).online();
        let invitation = Invitation::read(&ann.game.invitation().to_string()).unwrap();
        let mut bo = FriendScreen::joining("Bo", &invitation).online();
        bo.reload();
        bo = bo.online();
        relay([&mut ann, &mut bo]);
        concede(&mut bo, &mut ann, 2 * usize::from(goal));
        assert_eq!(
            (Vec::from_iter(ann.record.clone()), &bo.record),
            (vec![(0, [goal, 0]), (1, [goal, 0])], &ann.record)
        );
    }
}

#[test]
fn the_link_of_an_endless_game_leaves_out_what_the_friend_has_seen() {
    let (mut ann, mut bo) = pair(Rules::Classic);
    let mut message = WireMessage::of(&mut bo);
    for round in 0..150 {
        for (ply, square) in [1, 2, 3, 5, 4, 6, 8, 7, 9].into_iter().enumerate() {
            message.add(Seat::ALL[(round + ply) % 2], WireAct::Play(square));
        }
        Seat::ALL.into_iter().for_each(|seat| message.add(seat, WireAct::NextRound));
    }
    message.sign(Seat::Bee, "Ann", ann.game.invitation());
    message.sign(Seat::Sunflower, "Bo", ann.game.invitation());
    [&mut ann, &mut bo].into_iter().for_each(|screen| tell(screen, &message.bytes()));
    tell(&mut ann, &WireMessage::of(&mut bo).bytes());

    ann.play(5).unwrap();
    let link = ann.link();
    assert_eq!((link.len() < LINK_LIMIT, bo.open(&link), bo.moves()), (true, Ok(Opened::News), vec![5]));
    assert_eq!(FriendScreen::watching("Cy", ann.game.invitation()).open(&link), Ok(Opened::Partial));
}
