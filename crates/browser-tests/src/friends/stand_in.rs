use bee_and_sunflower::{
    game::Change,
    platform::Platform,
    remote::{self, Input, Remote},
    save::Session,
};
use connection::{Order, Report};
use serde_json::json;

use crate::{Page, Stopped};

/// Lets the `link` worker start and draw its code, and keeps all else between it and the page for the
/// test to carry. So no heartbeat changes a screen while it is looked at. The worker dials the test's
/// own file server, in vain.
const TAP_THE_LINE: &str = "
    document.head.append(Object.assign(document.createElement('meta'), { name: 'relay', content: `ws://${location.host}/mqtt` })),
    window.orders = [],
    window.Worker = class extends Worker {
        constructor(script) {
            super(script);
            if (!script.startsWith('link')) return;
            const [OPEN, DRAWN] = [0, 1];
            this.addEventListener('message', (event) => {
                if (event.isTrusted && event.data[0] > DRAWN) event.stopImmediatePropagation(), window.line = this;
            });
            this.postMessage = (order) => order[0] == OPEN ? super.postMessage(order) : orders.push([...order]);
        }
    }, 0";

/// Bo, played by the test itself with no broker, against a page that has invited him.
pub struct StandIn<'a> {
    page: &'a Page,
    session: Session,
    remote: Remote,
}

impl Page {
    /// Gives the running page a relay that is only the test.
    pub fn tap_the_line(&self) {
        self.js(TAP_THE_LINE);
    }

    /// Tells the page something in its worker's name.
    pub fn report(&self, report: &Report) {
        self.expect("typeof line", "object");
        let bytes = json!(postcard::to_allocvec(report).unwrap());
        self.js(&format!(
            "line.dispatchEvent(new MessageEvent('message', {{ data: new Uint8Array({bytes}) }}))"
        ));
    }
}

impl<'a> StandIn<'a> {
    pub fn invited_by(page: &'a Page) -> Self {
        page.tap_the_line();
        let invitation = page.invite("Classic").trim_start_matches("#friend=").parse().unwrap();
        page.report(&Report::Online);
        let mut session = Session::open(Box::new(Stopped), None);
        remote::join(&mut session, invitation, Some("Bo".into())).unwrap();
        Self { page, session, remote: Remote::new(invitation) }
    }

    /// Takes an input, and exchanges messages with the page until both are quiet.
    pub fn take(&mut self, input: Input) {
        if let Some(outgoing) = self.remote.step(&mut self.session, input, Stopped.now()) {
            self.page.report(&Report::Heard(outgoing.bytes));
        }
        for order in serde_json::from_value::<Vec<Vec<u8>>>(self.page.js("orders.splice(0)")).unwrap() {
            if let Ok(Order::Send(parcel)) = postcard::from_bytes(&order) {
                self.take(Input::Heard(parcel.bytes));
            }
        }
    }

    pub fn play(&mut self, square: u8) {
        self.take(Input::Look);
        self.session.apply(Change::Play(square.try_into().unwrap())).unwrap();
        self.take(Input::Look);
    }
}
