//! The few MQTT 3.1.1 packets that the game uses. All are QoS 0 in a clean
//! session: each message carries the whole game, so none need be delivered.

use mqtt_protocol_core::mqtt::{
    common::Cursor,
    connection::{PacketBuildResult, PacketBuilder, PacketData, RawPacket},
    packet::{
        DecodeResult, PacketType, Qos, SubEntry, SubOpts, VariableByteInteger,
        v3_1_1::{Connack, Connect, Pingreq, Publish, Suback, Subscribe},
    },
    result_code::{ConnectReturnCode, MqttError, SubackReturnCode},
};

use crate::{Parcel, Route};

/// What the broker publishes for a client whose connection ends.
pub const WILL: &str = "gone";
/// The last level of a topic whose messages are not kept.
pub const LIVE: &str = "live";
const KEEP_ALIVE_SECONDS: u16 = 30;
/// Longer than any packet that the game sends. Anyone on a broker can send a longer one, which is skipped.
const PACKET_LIMIT: usize = 16 * 1024;

pub type Frame = Result<Vec<u8>, MqttError>;

pub fn connect(client_id: &str, route: &Route) -> Frame {
    let mut builder =
        Connect::builder().client_id(client_id)?.clean_session(true).keep_alive(KEEP_ALIVE_SECONDS);
    if let Some(topic) = &route.present {
        builder = builder.will_message(&*format!("{topic}/{LIVE}"), WILL, Qos::AtMostOnce, false)?;
    }
    if let Some((user, password)) = &route.login {
        builder = builder.user_name(&**user)?.password(password.as_bytes().to_vec())?;
    }
    Ok(builder.build()?.to_continuous_buffer())
}

pub fn subscribe(topics: &[String]) -> Frame {
    let entries = topics.iter().map(|topic| SubEntry::new(&*format!("{topic}/+"), SubOpts::new()));
    Ok(Subscribe::builder()
        .packet_id(1)
        .entries(entries.collect::<Result<Vec<_>, _>>()?)
        .build()?
        .to_continuous_buffer())
}

pub fn publish(Parcel { topic, slot, payload }: Parcel) -> Frame {
    let topic = match slot {
        Some(slot) => format!("{topic}/{slot}"),
        None => format!("{topic}/{LIVE}"),
    };
    let builder = Publish::builder().topic_name(&*topic)?.qos(Qos::AtMostOnce).retain(slot.is_some());
    Ok(builder.payload(payload).build()?.to_continuous_buffer())
}

pub fn ping() -> Frame {
    Ok(Pingreq::new().to_continuous_buffer())
}

pub enum BrokerPacket {
    Accepted,
    /// Whether each topic was granted.
    Subscribed(Vec<bool>),
    Refused,
    Published(Publish),
    Other,
}

/// Cuts a stream into packets, which WebSocket frames may split or join.
#[derive(Default)]
pub struct Reader {
    pending: Vec<u8>,
    /// What is still to come of a packet that is too long.
    skipping: usize,
}

impl Reader {
    /// Fails if the broker does not speak MQTT.
    pub fn read(&mut self, bytes: &[u8]) -> Result<Vec<BrokerPacket>, MqttError> {
        self.pending.extend(bytes);
        let mut rest = &self.pending[..];
        let mut packets = Vec::new();
        loop {
            let skipped = self.skipping.min(rest.len());
            rest = &rest[skipped..];
            self.skipping -= skipped;
            let length = match rest.get(1..).map(VariableByteInteger::decode_stream) {
                Some(DecodeResult::Ok(body, header)) => 1 + header + body.to_u32() as usize,
                Some(DecodeResult::Err(_)) => return Err(MqttError::MalformedPacket),
                Some(DecodeResult::Incomplete) | None => break,
            };
            if length > PACKET_LIMIT {
                self.skipping = length;
                continue;
            }
            let Some((whole, after)) = rest.split_at_checked(length) else { break };
            match PacketBuilder::new().feed(&mut Cursor::new(whole)) {
                PacketBuildResult::Complete(raw) => packets.push(parse(&raw)?),
                _ => return Err(MqttError::MalformedPacket),
            }
            rest = after;
        }
        self.pending = rest.to_vec();
        Ok(packets)
    }
}

fn parse(raw: &RawPacket) -> Result<BrokerPacket, MqttError> {
    match (&raw.data, PacketType::try_from(raw.packet_type())) {
        (PacketData::Publish(data), _) => {
            Ok(BrokerPacket::Published(Publish::parse(raw.flags(), data.clone())?.0))
        }
        (_, Ok(PacketType::Connack)) => {
            let code = raw.parse_exact(Connack::parse)?.return_code();
            Ok(if code == ConnectReturnCode::Accepted {
                BrokerPacket::Accepted
            } else {
                BrokerPacket::Refused
            })
        }
        (_, Ok(PacketType::Suback)) => {
            let codes = raw.parse_exact(Suback::parse)?.return_codes();
            let granted = Vec::from_iter(codes.iter().map(|&code| code != SubackReturnCode::Failure));
            Ok(if granted.contains(&true) {
                BrokerPacket::Subscribed(granted)
            } else {
                BrokerPacket::Refused
            })
        }
        _ => Ok(BrokerPacket::Other),
    }
}
