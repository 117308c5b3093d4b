//! The order of names. A collation library would be a large part of the site, and a class needs little of one.

use crate::i18n::{CYRILLIC, base_letters};

/// Without the apostrophe or ʻokina that a name may open with.
fn listed_as(name: &str) -> String {
    base_letters(name.trim_start_matches(['\'', '"', 'ʻ', 'ʿ', 'ʾ']))
}

pub fn sort_key(name: &str) -> Vec<u32> {
    let rank = |letter: char| match CYRILLIC.chars().position(|known| known == letter) {
        Some(place) => u32::from('Ѐ') + place as u32,
        None => letter.into(),
    };
    listed_as(name).chars().map(rank).collect()
}

pub fn initial(name: &str) -> Option<char> {
    listed_as(name).chars().flat_map(char::to_uppercase).next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stand_where_a_teacher_looks_for_them() {
        let in_order = "Adam Ægir Aoife Dara Đức Éabha Əli Eoin Liam Łukasz Lyra Ŋozi Ọlá Ɔsɛi Øyvind Pól \
                        Strasa Straße Strato Þóra 'Tiva Zofia Άννα Ζωή Әлия Богдан Ірина Йосип Қайрат Яна";
        let mut names: Vec<&str> = in_order.split(' ').rev().collect();
        names.sort_by_key(|name| sort_key(name));
        assert_eq!(names.join(" "), in_order);
        let initials: String = names.iter().filter_map(|name| initial(name)).collect();
        assert_eq!(initials, "AAADDEEELLLNOOOPSSSTTZΑΖӘБІЙҚЯ");
    }

    #[test]
    fn every_latin_capital_is_listed_from_a_to_z() {
        let capitals = ('A'..='ɏ')
            .chain('Ḁ'..='ỹ')
            .filter(|letter| letter.is_uppercase());
        let is_listed =
            |letter: &char| initial(&letter.to_string()).is_some_and(|it| it.is_ascii_uppercase());
        // Signs for tones and the glottal stop stand for no letter.
        assert_eq!(
            capitals
                .filter(|letter| !is_listed(letter))
                .collect::<String>(),
            "ƄƧƼɁ"
        );
    }
}
