use connection::{Order, Parcel, Report};
use model::{
    id::Id,
    remote::{Attention, Input, Link, Peer, PeerInfo, RemoteGame, seats},
};
use serde_json::json;

use crate::Page;

/// Lets the `connection` worker start and draw its code, and keeps all else between it and the page for
/// the test to carry. So nothing is dialled, and no heartbeat changes a screen while it is looked at.
const TAP_THE_WORKER: &str = "
    document.head.append(Object.assign(document.createElement('meta'), { name: 'relay', content: '/mqtt' })),
    window.orders = [],
    window.Worker = class extends Worker {
        constructor(script) {
            super(script);
            if (!script.startsWith('connection')) return;
            const [DRAW, DRAWN] = [3, 1];
            this.addEventListener('message', (event) => {
                window.tapped = this;
                if (event.isTrusted && event.data[0] > DRAWN) event.stopImmediatePropagation();
            });
            this.postMessage = (order) => order[0] == DRAW ? super.postMessage(order) : orders.push([...order]);
        }
    }, 0";

/// Bo, played by the test itself with no broker, against a page that has invited him.
pub struct StandIn<'a> {
    page: &'a Page,
    pub game: RemoteGame,
    peer: Peer,
}

impl<'a> StandIn<'a> {
    /// Gives the page a relay that is only the test. Its lazy part must not have loaded yet.
    pub fn invited_by(page: &'a Page) -> Self {
        page.js(TAP_THE_WORKER);
        let invitation = Link::read(&page.invite("Classic")).unwrap().invitation;
        let peer = Peer::new(&invitation, [1; 32]);
        let mut game = seats::watch(invitation, [1; 32]);
        seats::sit(&mut game, PeerInfo { person: Id(1), name: "Bo".into() }).unwrap();
        let stand_in = Self { page, game, peer };
        stand_in.report(&Report::Online);
        stand_in
    }

    /// Tells the page something in its tapped worker's name.
    pub fn report(&self, report: &Report) {
        self.page.expect("typeof tapped", "object");
        let bytes = json!(postcard::to_allocvec(report).unwrap());
        self.page.js(&format!(
            "tapped.dispatchEvent(new MessageEvent('message', {{ data: new Uint8Array({bytes}) }}))"
        ));
    }

    /// Takes an input, and exchanges messages with the page until both are quiet.
    pub fn take(&mut self, input: Input) {
        for message in self.peer.step(&mut self.game, input, Attention::Shown, 1) {
            self.send(message.slot, message.sealed);
        }
        for order in serde_json::from_value::<Vec<Vec<u8>>>(self.page.js("orders.splice(0)")).unwrap() {
            if let Ok(Order::Send(Parcel { slot, payload, .. })) = postcard::from_bytes(&order) {
                self.take(Input::Heard { sealed: payload, is_kept: slot.is_some() });
            }
        }
    }

    pub fn play(&mut self, square: u8) {
        self.take(Input::Look);
        self.game.play(square.try_into().unwrap()).unwrap();
        self.take(Input::Look);
    }

    /// Seals any bytes at all.
    pub fn say(&self, message: &[u8]) {
        self.send(None, self.peer.cipher().seal(message).unwrap());
    }

    fn send(&self, slot: Option<u8>, payload: Vec<u8>) {
        self.report(&Report::Heard(Parcel { topic: self.peer.cipher().topic(), slot, payload }));
    }
}
