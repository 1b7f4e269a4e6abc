//! Lists on their way out, as a message with a link.

use std::rc::Rc;

use crate::formats::link::LeftOut;
use crate::list::List;
use crate::list::meal::ListName;
use crate::list::votes::PersonId;
use crate::scoring::answer::Answer;

/// Which lists to send.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Open,
    /// The planned stops, or as many of the next ones as a link holds.
    Trip,
    Ticked,
}

#[derive(Debug)]
pub struct Outgoing {
    pub list: Rc<List>,
    pub name: ListName,
    pub answer: Rc<Answer>,
}

#[derive(Debug)]
pub struct Link {
    pub url: String,
    pub left_out: LeftOut,
}

#[derive(Debug)]
pub struct Message {
    pub lists: Vec<Outgoing>,
    /// Set when the message is this person's vote, in reply to a friend.
    pub voter: Option<PersonId>,
    pub link: Link,
}

/// The Send panel.
pub struct Sharing {
    pub message: Rc<Message>,
    /// While the QR code is shown: a link that is short enough to scan.
    pub qr: Option<Link>,
}
