use std::io::Write;

use anyhow::Context;
use parlour_arena::number_workers;
use parlour_cli::{inform, read_file};
use parlour_text::write_json;

use crate::cli::GameArgs;
use crate::explain::{write_explanation, write_ranking};
use crate::input::{self, Input};
use crate::player::{self, play_single};

pub(crate) fn run(args: &GameArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let path = args.file.as_ref().context("no file was named")?;
    let roster = args.externals.roster(player::built_in())?;
    let (mut game, mut entrants, file) =
        read_file(path, |source| match input::read(source, roster)? {
            Input::Game(game, entrants) => Ok((game, entrants, source.name().to_owned())),
            Input::Bonus(..) => Err(source
                .error("this is a bonus file: a deck and one opponent")
                .help(format!("run \"sheriff duel {}\"", source.name()))),
        })?;
    number_workers(&mut entrants, 0, 1);
    play_single(&mut game, &entrants, args.seed, &args.log.open()?, 1)
        .map_err(|stop| stop.into_error(&file))?;

    match (args.json, args.explain) {
        (true, true) => {
            let mut text = Vec::new();
            write_explanation(&mut text, &game)?;
            write_ranking(&mut text, &game)?;
            inform(String::from_utf8_lossy(&text).trim_end());
        }
        (false, true) => write_explanation(out, &game)?,
        (_, false) => {}
    }
    if args.json {
        write_json(out, &game.record())?;
    } else {
        write_ranking(out, &game)?;
    }
    Ok(())
}
