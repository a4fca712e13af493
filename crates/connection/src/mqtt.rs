//! The few MQTT 3.1.1 packets that the game uses. All are QoS 0 in a clean
//! session: each message carries the whole match, so none need be delivered.

use mqtt_protocol_core::mqtt::{
    common::Cursor,
    connection::{PacketBuildResult, PacketBuilder, PacketData, RawPacket},
    packet::{
        PacketType, Qos, SubEntry, SubOpts,
        v3_1_1::{Connack, Connect, Pingreq, Publish, Suback, Subscribe},
    },
    result_code::{ConnectReturnCode, MqttError, SubackReturnCode},
};

/// What the broker publishes for a client whose connection ends.
pub const WILL: &str = "gone";
const KEEP_ALIVE_SECONDS: u16 = 30;
/// Above any that the shipped brokers pass on. A longer packet ends the connection unread.
const PACKET_LIMIT: u32 = 64 * 1024;

pub type Frame = Result<Vec<u8>, MqttError>;

pub fn connect(client_id: &str, topic: &str) -> Frame {
    let builder = Connect::builder().client_id(client_id)?.clean_session(true).keep_alive(KEEP_ALIVE_SECONDS);
    let builder = builder.will_message(&*format!("{topic}/live"), WILL, Qos::AtMostOnce, false)?;
    Ok(builder.build()?.to_continuous_buffer())
}

pub fn subscribe(topic: &str) -> Frame {
    let entry = SubEntry::new(&*format!("{topic}/+"), SubOpts::new())?;
    Ok(Subscribe::builder().packet_id(1).entries(vec![entry]).build()?.to_continuous_buffer())
}

pub fn publish(topic: &str, slot: Option<u8>, payload: Vec<u8>) -> Frame {
    let topic = slot.map_or_else(|| format!("{topic}/live"), |slot| format!("{topic}/{slot}"));
    let builder = Publish::builder().topic_name(&*topic)?.qos(Qos::AtMostOnce).retain(slot.is_some());
    Ok(builder.payload(payload).build()?.to_continuous_buffer())
}

pub fn ping() -> Frame {
    Ok(Pingreq::new().to_continuous_buffer())
}

pub enum Packet {
    Accepted,
    Subscribed,
    Published(Publish),
    Other,
}

/// Cuts a stream into packets, which WebSocket frames may split or join.
pub struct Reader(PacketBuilder);

impl Reader {
    pub fn new() -> Self {
        Self(PacketBuilder::with_maximum_packet_size(PACKET_LIMIT))
    }

    /// Fails if the broker refuses, or does not speak MQTT.
    pub fn read(&mut self, bytes: &[u8]) -> Result<Vec<Packet>, MqttError> {
        let (mut cursor, mut packets) = (Cursor::new(bytes), Vec::new());
        loop {
            match self.0.feed(&mut cursor) {
                PacketBuildResult::Complete(raw) => packets.push(parse(&raw)?),
                PacketBuildResult::Incomplete => return Ok(packets),
                PacketBuildResult::Error(error) => return Err(error),
            }
        }
    }
}

fn parse(raw: &RawPacket) -> Result<Packet, MqttError> {
    let granted = |granted: bool, packet| granted.then_some(packet).ok_or(MqttError::NotAuthorized);
    match (&raw.data, PacketType::try_from(raw.packet_type())) {
        (PacketData::Publish(data), _) => Ok(Packet::Published(Publish::parse(raw.flags(), data.clone())?.0)),
        (_, Ok(PacketType::Connack)) => {
            let code = raw.parse_exact(Connack::parse)?.return_code();
            granted(code == ConnectReturnCode::Accepted, Packet::Accepted)
        }
        (_, Ok(PacketType::Suback)) => {
            let codes = raw.parse_exact(Suback::parse)?.return_codes();
            granted(!codes.contains(&SubackReturnCode::Failure), Packet::Subscribed)
        }
        _ => Ok(Packet::Other),
    }
}
