//! The options that choose the machine.

use anyhow::{Result, ensure};
use clap::ValueEnum;
use flipbee_core::{Config, Model, Ram, Video};

use super::Media;
use crate::formats::Firmware;
use crate::host::text;
use crate::launch::subject::Needs;

#[derive(Clone, Debug, Default, clap::Args)]
pub struct Hardware {
    /// The model of MicroBee [default: series3; for disks and .com files 56k, or a larger model if
    /// they need one]
    #[arg(long, ignore_case = true)]
    model: Option<ModelName>,

    /// Kilobytes of RAM in a ROM-based model [default: 32]
    #[arg(long, value_name = "K")]
    ram: Option<RamSize>,

    /// Fit the early colour board
    #[arg(long, alias = "color")]
    colour: bool,

    /// Which built-in ROM a ROM-based model starts in [default: basic in a window with no script
    /// and for BASIC programs, otherwise monitor]
    #[arg(long, ignore_case = true)]
    pub firmware: Option<Firmware>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum ModelName {
    PreIc,
    Ic,
    Series3,
    #[value(name = "56k")]
    Disk56k,
    Premium,
    #[value(name = "64k")]
    Disk64k,
    #[value(name = "128k")]
    Disk128k,
    #[value(name = "128k-premium")]
    Premium128k,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum RamSize {
    #[value(name = "16")]
    K16,
    #[value(name = "32")]
    K32,
}

/// What `--model` calls it.
pub fn model_name(model: Model) -> String {
    text::option_word(match model {
        Model::PreIc => ModelName::PreIc,
        Model::Ic => ModelName::Ic,
        Model::Disk56k => ModelName::Disk56k,
        Model::Disk64k => ModelName::Disk64k,
        Model::Disk128k => ModelName::Disk128k,
        _ => ModelName::Series3,
    })
}

impl Hardware {
    /// The machine. A file on no stated model gets whatever video it turns out to use.
    pub fn config(&self, needs: Needs, media: &Media, is_file: bool) -> Result<Config> {
        let wants_disks = match needs {
            Needs::Disks => true,
            Needs::Roms => false,
            Needs::Either => media.suit_disk_model(),
        };
        let mut config = Config::new(match self.model {
            Some(ModelName::PreIc) => Model::PreIc,
            Some(ModelName::Ic) => Model::Ic,
            Some(ModelName::Disk56k) => Model::Disk56k,
            Some(ModelName::Disk64k) => Model::Disk64k,
            Some(ModelName::Disk128k | ModelName::Premium128k) => Model::Disk128k,
            Some(ModelName::Premium) | None if wants_disks => Model::Disk56k,
            Some(ModelName::Series3 | ModelName::Premium) | None => Model::Series3,
        });
        config.video = match self.model {
            Some(ModelName::Premium | ModelName::Premium128k) => Video::Premium,
            _ if self.colour => Video::Colour,
            None if is_file => Video::OnDemand,
            _ => Video::Monochrome,
        };
        if let Some(RamSize::K16) = self.ram {
            config.ram = Ram::K16;
        }
        if config.model.has_disks() {
            let name = model_name(config.model);
            let lacks = format!("the {name} machine has no BASIC, PAK or NET ROM");
            ensure!(needs != Needs::Roms, "{lacks} to load this; try --model series3");
            ensure!(
                !media.suit_rom_model(),
                "{lacks}, so --pak, --rom basic and --rom net cannot apply"
            );
            ensure!(
                self.ram.is_none(),
                "--ram is for the ROM-based models; this one has {}",
                name.to_uppercase()
            );
        } else {
            let lacks = "a ROM-based model has no disk drives";
            ensure!(needs != Needs::Disks, "{lacks}; try --model 56k");
            ensure!(!media.suit_disk_model(), "{lacks}, so --disk and --rom boot cannot apply");
        }
        Ok(config)
    }

    pub fn names_a_model(&self) -> bool {
        self.model.is_some()
    }

    /// A placeholder of the state's model, which the state's own machine will replace.
    pub fn config_of_state(&self, model: Model, media: &Media) -> Result<Config> {
        let Media { paks, roms, disks, .. } = media;
        ensure!(
            self.model.is_none()
                && self.ram.is_none()
                && !self.colour
                && self.firmware.is_none()
                && paks.is_empty()
                && roms.is_empty(),
            "a state brings its own machine, so --model, --ram, --colour, --firmware, --pak and \
             --rom cannot apply"
        );
        ensure!(model.has_disks() || disks.is_empty(), "its machine has no drives for --disk");
        Ok(Config::new(model))
    }

    /// The hardware options that were given, each after a space.
    pub(crate) fn as_words(&self) -> String {
        fn word(option: &str, value: Option<impl ValueEnum>) -> Option<String> {
            Some(format!(" --{option} {}", text::option_word(value?)))
        }
        let colour = self.colour.then(|| " --colour".into());
        let firmware = word("firmware", self.firmware);
        [word("model", self.model), word("ram", self.ram), colour, firmware]
            .into_iter()
            .flatten()
            .collect()
    }
}
