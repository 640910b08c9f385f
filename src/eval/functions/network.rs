//! Functions on address prefixes.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use super::{Args, string_list};
use crate::eval::*;

#[derive(Clone, Copy)]
struct Prefix {
    first: u128,
    length: u32,
    /// 32 or 128.
    bits: u32,
}

impl Prefix {
    fn read(args: &Args) -> EvalResult<Self> {
        let Some((address, length)) = args.text(0)?.split_once('/') else { return fail("this is not a CIDR prefix") };
        sure(length.bytes().all(|b| b.is_ascii_digit()))?;
        let (address, bits) = match address.parse() {
            Ok(IpAddr::V4(address)) => (u128::from(address.to_bits()), 32),
            Ok(IpAddr::V6(address)) if address.to_ipv4_mapped().is_none() => (address.to_bits(), 128),
            // Terraform takes more spellings, such as leading zeros.
            _ => return Err(Stop::Unknown),
        };
        let Some(length) = length.parse().ok().filter(|&length| length <= bits) else {
            return fail("this is not a CIDR prefix");
        };
        Ok(Self { first: address & !ones(bits - length), length, bits })
    }

    fn host_mask(self) -> u128 {
        ones(self.bits - self.length)
    }

    fn extended(self, more: i64) -> EvalResult<Self> {
        sure(more >= 0)?;
        if more > i64::from(self.bits - self.length) {
            return fail("the address has too few bits left");
        }
        Ok(Self { length: self.length + more as u32, ..self })
    }

    fn address(self, address: u128) -> EvalResult<String> {
        if self.bits == 32 {
            return Ok(Ipv4Addr::from_bits(address as u32).to_string());
        }
        let address = Ipv6Addr::from_bits(address);
        sure(address.to_ipv4_mapped().is_none()).map(|()| address.to_string())
    }

    fn starting_at(self, first: u128) -> EvalResult<String> {
        Ok(format!("{}/{}", self.address(first)?, self.length))
    }
}

fn ones(count: u32) -> u128 {
    u128::MAX.checked_shr(128 - count).unwrap_or(0)
}

pub(super) fn cidrhost(args: &Args) -> EvalResult {
    let (prefix, host) = (Prefix::read(args)?, args.number(1)?.to_i64().ok_or(Stop::Unknown)?);
    let distance = if host < 0 { !host } else { host } as u128;
    if distance > prefix.host_mask() {
        return fail("the prefix has no such host");
    }
    Ok(Value::string(&prefix.address(prefix.first | if host < 0 { prefix.host_mask() - distance } else { distance })?))
}

pub(super) fn cidrnetmask(args: &Args) -> EvalResult {
    let prefix = Prefix::read(args)?;
    if prefix.bits == 32 {
        Ok(Value::string(&prefix.address(!prefix.host_mask())?))
    } else {
        fail("IPv6 has no netmask")
    }
}

pub(super) fn cidrsubnet(args: &Args) -> EvalResult {
    let (prefix, more) = (Prefix::read(args)?, args.integer(1)?);
    let subnet = prefix.extended(more)?;
    let number = args.number(2)?.to_i64().filter(|&number| number >= 0 && more < 63).ok_or(Stop::Unknown)? as u128;
    if number > ones(more as u32) {
        return fail("the prefix has no such subnet");
    }
    Ok(Value::string(&subnet.starting_at(prefix.first | number.checked_shl(subnet.bits - subnet.length).unwrap_or(0))?))
}

pub(super) fn cidrsubnets(args: &Args) -> EvalResult {
    let prefix = Prefix::read(args)?;
    // Terraform steps back from the first address and on from the last, and either may wrap around.
    sure(prefix.first > 0)?;
    let (mut free, mut subnets) = (Some(prefix.first), Vec::new());
    for position in 1..args.len() {
        let more = args.integer(position)?;
        if more < 1 {
            return fail("a subnet must add at least one bit");
        }
        sure(more <= 32)?;
        let subnet = prefix.extended(more)?;
        let first = free.and_then(|free| free.checked_next_multiple_of(subnet.host_mask() + 1));
        let Some(first) = first.filter(|&first| first <= prefix.first | prefix.host_mask()) else {
            return fail("the prefix has no room for another subnet");
        };
        subnets.push(subnet.starting_at(first)?);
        free = first.checked_add(subnet.host_mask() + 1);
    }
    Ok(string_list(subnets))
}
